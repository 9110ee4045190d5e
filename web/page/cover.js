// What shows until the first frame, or in its place.

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const cover = {
  /** The first of the browser's languages that the app speaks. */
  locale: navigator.languages.map((code) => code.slice(0, 2)).find((code) => code in BUILD.sentences) ?? "en",
  bar: /** @type {HTMLProgressElement} */ (element("progress")),

  /** The page is served with the sentence for a browser that cannot even run these scripts. */
  begin() {
    element("trouble").textContent = "";
    cover.bar.ariaLabel = BUILD.sentences[cover.locale]["page-loading"];
  },

  /** @param {string} key of the sentence that says why */
  fail(key) {
    element("trouble").textContent = BUILD.sentences[cover.locale][key];
    element("cover").hidden = false;
    cover.bar.hidden = true;
  },

  lift() {
    if (element("cover").hidden || cover.bar.hidden) return;
    element("cover").hidden = true;
    performance.mark("first-frame");
  },
};
