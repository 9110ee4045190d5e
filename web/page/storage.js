// The store's files, in local storage.

const storage = {
  PREFIX: "gangplank/",
  hasUnsavedWork: false,

  install() {
    // Another tab has written.
    addEventListener("storage", inbox.wake);
    addEventListener("beforeunload", (event) => {
      if (storage.hasUnsavedWork) event.preventDefault();
    });
    // Some browsers ask the player, so it waits until they have begun.
    for (const kind of ["pointerup", "keyup"]) {
      addEventListener(kind, () => navigator.storage?.persist?.().catch(console.warn), { capture: true, once: true });
    }
  },

  isBlocked() {
    try {
      return !localStorage;
    } catch {
      return true;
    }
  },

  /** Apple's browsers clear a site after seven days without a visit, unless it is on the home screen. */
  isClearedWhenUnused() {
    return navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  },

  /** In order, a line each. */
  names() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(storage.PREFIX));
    return keys.map((key) => key.slice(storage.PREFIX.length)).sort().join("\n");
  },

  /** @param {string} name */
  read(name) {
    return localStorage.getItem(storage.PREFIX + name);
  },

  /**
   * False if there is no room.
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    try {
      localStorage.setItem(storage.PREFIX + name, text);
      return true;
    } catch {
      return false;
    }
  },

  /** @param {string} name */
  remove(name) {
    localStorage.removeItem(storage.PREFIX + name);
  },

  /** @param {boolean} hasUnsavedWork */
  guard(hasUnsavedWork) {
    storage.hasUnsavedWork = hasUnsavedWork;
  },
};
