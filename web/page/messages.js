// What the page itself shows: a failure that ends the program, and a notice beside it.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function failed() {
  return !element("reload").hidden;
}

/**
 * Covers the program with a sentence. Only the first is shown: the rest are its consequences.
 * @param {string} sentence
 */
export function fail(sentence) {
  if (!failed()) {
    element("failure").textContent = sentence;
    element("progress").hidden = true;
    element("reload").hidden = element("cover").hidden = false;
  }
}

/** @param {string} sentence */
export function notify(sentence) {
  element("notice-text").textContent = sentence;
  element("notice").hidden = false;
}

element("reload").onclick = () => location.reload();
element("dismiss").onclick = () => {
  element("notice").hidden = true;
  element("canvas").focus();
};
