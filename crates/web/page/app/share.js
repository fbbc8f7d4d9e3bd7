// Hands text to other programs.

/** @returns {boolean} */
export function canShare() {
  return typeof navigator.share === "function";
}

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) await copy(text);
  }
}

/**
 * A page without HTTPS has no clipboard, and a browser may refuse it. The player then copies by hand.
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Afterglow", text);
  }
}
