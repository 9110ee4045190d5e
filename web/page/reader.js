// What a screen reader finds: a live region, and a node over each thing on the canvas.

/**
 * @typedef {object} Mirrored See `src/platform/web/reader.rs`.
 * @property {string} id
 * @property {string} role
 * @property {string} name
 * @property {number[]} rect
 * @property {boolean | null} checked
 * @property {boolean} disabled
 * @property {boolean} focused
 */

const reader = {
  MOST_SENTENCES: 30,
  /** @type {Map<string, HTMLElement>} */
  nodes: new Map(),

  /** @param {string} sentence */
  announce(sentence) {
    const live = element("live");
    live.append(Object.assign(document.createElement("p"), { textContent: sentence }));
    if (live.childElementCount > reader.MOST_SENTENCES) live.firstElementChild?.remove();
  },

  /**
   * A node that stays is left in its place, so that a reader does not lose its own.
   * @param {string} json
   * @param {string} locale
   */
  mirror(json, locale) {
    document.documentElement.lang = locale;
    const wanted = /** @type {Mirrored[]} */ (JSON.parse(json));

    const ids = new Set(wanted.map((node) => node.id));
    for (const [id, node] of reader.nodes) {
      if (ids.has(id)) continue;
      node.remove();
      reader.nodes.delete(id);
    }

    const parent = element("mirror");
    let next = parent.firstElementChild;
    for (const mirrored of wanted) {
      const node = reader.nodes.get(mirrored.id) ?? reader.create(mirrored.id);
      reader.update(node, mirrored);
      if (node === next) next = node.nextElementSibling;
      else parent.insertBefore(node, next);
    }
  },

  /** @param {string} id */
  create(id) {
    const node = document.createElement("div");
    node.addEventListener("click", () => inbox.post({ press: id }));
    reader.nodes.set(id, node);
    return node;
  },

  /**
   * @param {HTMLElement} node
   * @param {Mirrored} mirrored
   */
  update(node, { role, name, rect, checked, disabled, focused }) {
    const attributes = {
      role,
      "aria-label": role === "img" || role === "textbox" ? name : null,
      "aria-checked": role === "radio" || role === "checkbox" ? checked : null,
      "aria-disabled": disabled || null,
      "aria-current": focused || null,
    };
    for (const [attribute, value] of Object.entries(attributes)) {
      if (value === null) node.removeAttribute(attribute);
      else if (node.getAttribute(attribute) !== String(value)) node.setAttribute(attribute, String(value));
    }

    if (node.textContent !== name) node.textContent = name;
    const [left, top, width, height] = rect.map((length) => `${length}px`);
    Object.assign(node.style, { left, top, width, height });
  },
};
