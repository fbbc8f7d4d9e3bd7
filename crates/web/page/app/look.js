// Tells the style sheets what they can't see for themselves.

import { all, element } from "./elements.js";

/** @typedef {import("./frame.js").Frame} Frame */

const ROOT = document.documentElement;
/** @type {WeakSet<HTMLElement>} */
const started = new WeakSet();

/**
 * @param {Frame} frame
 * @param {Frame | null} before
 */
export function applyLook({ look, newTheme, language, hasBoard }, before) {
  // A browser that translates the page puts its own language here, which must stay.
  if (language !== before?.language) ROOT.lang = language;
  ROOT.classList.toggle("is-light", look.isLight);
  ROOT.classList.toggle("shows-board", hasBoard);
  ROOT.classList.toggle("is-small", look.isSmall);
  ROOT.classList.toggle("reduced-motion", look.reducedMotion);
  ROOT.classList.toggle("shows-focus", look.showsFocus);
  if (newTheme === null) return;
  ROOT.style.cssText = newTheme.variables;
  element("meta[name=theme-color]").setAttribute("content", newTheme.background);
}

/** Sets new animations to the time at which they began, which may be past or still to come. */
export function startAnimations() {
  for (const animated of all("[data-begins]")) {
    if (started.has(animated)) continue;
    started.add(animated);
    for (const animation of animated.getAnimations({ subtree: true })) {
      animation.startTime = Number(animated.dataset.begins);
    }
  }
}

export function watchViewport() {
  addEventListener("scroll", () => ROOT.classList.toggle("is-scrolled", scrollY > 0));
  visualViewport?.addEventListener("resize", () => {
    ROOT.classList.toggle("is-pinched", (visualViewport?.scale ?? 1) > 1.01);
  });
}
