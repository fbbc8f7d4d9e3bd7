// Keeps real HTML elements in step with the accessibility tree, each over its picture.

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {string} role
 * @property {string} name
 * @property {string} description
 * @property {string} value
 * @property {boolean | null} checked
 * @property {boolean} live
 * @property {boolean} focusable
 * @property {[number, number, number, number]} bounds
 * @property {number} visible_from
 * @property {Item[]} children
 */

/** @typedef {{ element: HTMLElement, item: Item | null, drawn: string, said?: HTMLElement }} Reflection */

/** @type {Record<string, string>} */
const TAGS = { button: "button", radio: "button", heading: "h2", text: "p", textbox: "input" };
const NATIVE_ROLES = ["button", "heading", "text", "textbox"];
const GROUP_ROLES = ["application", "radiogroup"];
const NAMED_BY_CONTENT = ["button", "radio", "heading", "text"];
/** Long enough to be spoken, and short enough not to be read again as part of the page. */
const ANNOUNCEMENT_STAYS_MS = 1500;

export class Mirror {
  /** True while the mirror itself moves the focus. */
  isMovingFocus = false;
  /** @type {Map<string, Reflection>} */
  #reflections = new Map();
  #focus = "";
  #root;
  #live;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} live
   */
  constructor(root, live) {
    this.#root = root;
    this.#live = live;
  }

  /**
   * @param {EventTarget | null} target
   * @returns {string} the id of its node in the tree
   */
  idOf(target) {
    return (target instanceof HTMLElement && target.dataset.node) || "";
  }

  /**
   * @param {Item[]} items
   * @param {string} focus
   */
  update(items, focus) {
    const present = new Set(ids(items));
    for (const [id, { element, said }] of this.#reflections) {
      if (present.has(id)) continue;
      element.remove();
      said?.remove();
      this.#reflections.delete(id);
    }
    this.#arrange(this.#root, items);
    const focused = this.#reflections.get(focus)?.element;
    if (focused && focus !== this.#focus) {
      this.isMovingFocus = true;
      focused.focus({ preventScroll: true });
      this.isMovingFocus = false;
    }
    this.#focus = focused ? focus : "";
  }

  /**
   * @param {HTMLElement} parent
   * @param {Item[]} items
   */
  #arrange(parent, items) {
    items.forEach((item, place) => {
      const reflection = this.#reflections.get(item.id) ?? { element: create(item), item: null, drawn: "" };
      this.#reflections.set(item.id, reflection);
      const { element } = reflection;
      if (parent.children[place] !== element) parent.insertBefore(element, parent.children[place] ?? null);
      if (item.name !== reflection.item?.name) this.#announce(reflection, item);
      const drawn = JSON.stringify({ ...item, children: null });
      if (drawn !== reflection.drawn) describe(element, item);
      // Typing may have changed the field in a way that the game then undid.
      if (element instanceof HTMLInputElement && element.value !== item.value) element.value = item.value;
      Object.assign(reflection, { item, drawn });
      this.#arrange(element, item.children);
    });
  }

  /**
   * @param {Reflection} reflection
   * @param {Item} item
   */
  #announce(reflection, item) {
    reflection.said?.remove();
    if (!item.live) return;
    const said = this.#live.appendChild(document.createElement("p"));
    said.textContent = item.name;
    reflection.said = said;
    setTimeout(() => said.remove(), ANNOUNCEMENT_STAYS_MS);
  }
}

/**
 * @param {Item[]} items
 * @returns {string[]}
 */
function ids(items) {
  return items.flatMap((item) => [item.id, ...ids(item.children)]);
}

/**
 * @param {Item} item
 * @returns {HTMLElement}
 */
function create({ id, role }) {
  const element = document.createElement(TAGS[role] ?? "div");
  element.dataset.node = id;
  if (!NATIVE_ROLES.includes(role)) element.setAttribute("role", role);
  if (GROUP_ROLES.includes(role)) element.className = "group";
  if (role === "textbox") Object.assign(element, { autocomplete: "off", spellcheck: false });
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Item} item
 */
function describe(element, item) {
  /** @type {(name: string, value: string | boolean | null) => void} */
  const attribute = (name, value) => (value === null ? element.removeAttribute(name) : element.setAttribute(name, String(value)));
  if (!NAMED_BY_CONTENT.includes(item.role)) attribute("aria-label", item.name);
  else if (element.textContent !== item.name) element.textContent = item.name;
  attribute("aria-description", item.description || null);
  attribute("aria-checked", item.checked);
  if (item.focusable && !element.matches("button, input")) element.tabIndex = -1;
  if (GROUP_ROLES.includes(item.role)) return;
  const [left, top, width, height] = item.bounds.map((length) => `${length}px`);
  const covered = item.visible_from - item.bounds[1];
  Object.assign(element.style, { left, top, width, height, clipPath: covered > 0 ? `inset(${covered}px 0 0)` : "" });
  if (item.role === "textbox") element.style.fontSize = `${Math.max(17, item.bounds[3] * 0.44)}px`;
}
