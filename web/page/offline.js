// Keeps each file that is fetched, for `worker.js` to answer with when there is no network.

const offline = {
  isPossible: "serviceWorker" in navigator && !files.areInPage && !room.isHere(),
  /** How the names of this site's caches start. One origin may hold several copies of the site. */
  prefix: `gangplank ${new URL(".", location.href).pathname} `,
  packs: Object.keys(BUILD.sizes).filter((name) => name.endsWith(".zip")),
  /** @type {Set<string>} */
  prepared: new Set(),

  cache() {
    return caches.open(offline.prefix + BUILD.version);
  },

  /**
   * @param {string} address
   * @param {Response} response
   */
  async keep(address, response) {
    if (!offline.isPossible) return;
    try {
      const cache = await offline.cache();
      if (!(await cache.match(address))) await cache.put(address, response);
    } catch (error) {
      console.warn(error);
    }
  },

  /** Takes the packs that were kept into memory, where the rules can have them at once. */
  async recall() {
    if (!offline.isPossible) return;
    const cache = await offline.cache();
    const recallOne = async (/** @type {string} */ name) => {
      const response = await cache.match(files.address(name));
      if (response) files.held.set(name, new Uint8Array(await response.arrayBuffer()));
    };
    await Promise.all(offline.packs.map(recallOne));
  },

  async install() {
    if (!offline.isPossible) return;
    for (const [rel, href] of [
      ["manifest", "manifest.json"],
      ["apple-touch-icon", "icon-256.png"],
    ]) {
      document.head.append(Object.assign(document.createElement("link"), { rel, href }));
    }

    addEventListener("appinstalled", () => offline.fetchAll(offline.packs));
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    if (isInstalled) offline.fetchAll(offline.packs);

    await (await offline.cache()).add(new Request("./", { cache: "no-cache" }));
    await navigator.serviceWorker.register("worker.js");
    for (const name of await caches.keys()) {
      if (name.startsWith(offline.prefix) && !name.endsWith(BUILD.version)) await caches.delete(name);
    }
  },

  /**
   * Fetches all that play in this language can need.
   * @param {string} language
   */
  prepare(language) {
    if (offline.prepared.has(language)) return;
    offline.prepared.add(language);
    offline.fetchAll([...offline.packs.filter((name) => name.match(/^\w+/)?.[0] === language), "pictures.zip"]);
  },

  /** @param {string[]} names */
  async fetchAll(names) {
    for (const name of names) await files.load(name).catch(console.warn);
  },
};
