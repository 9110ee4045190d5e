// The site's files: the program, and the packs of words and pictures. A homework's page has them inside it.

const files = {
  /** For how many milliseconds a file that could not be fetched is not asked for again. */
  PAUSE: 5000,

  areInPage: document.getElementById("app.bin") !== null,
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  held: new Map(),
  /** @type {Map<string, number>} */
  failedAt: new Map(),

  install() {
    addEventListener("online", () => files.failedAt.clear());
  },

  /** @param {string} name */
  address(name) {
    return `${name}?${BUILD.version}`;
  },

  /** @param {string} text with a character for each byte */
  bytesOf(text) {
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  },

  /** @param {string} name */
  inPage(name) {
    const text = document.getElementById(name)?.textContent;
    return text ? files.bytesOf(atob(text)) : undefined;
  },

  /** @param {string} name */
  async open(name) {
    if (files.areInPage) return new Response(files.inPage(name));

    const response = await fetch(files.address(name));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    offline.keep(files.address(name), response.clone());
    return response;
  },

  /** @param {string} name */
  async load(name) {
    if (files.held.has(name) || files.areInPage) return;
    const response = await files.open(name);
    files.held.set(name, new Uint8Array(await response.arrayBuffer()));
  },

  /**
   * A file that the rules need in the middle of a move, and so cannot come back for.
   * @param {string} name
   */
  now(name) {
    if (files.held.has(name)) return files.held.get(name);
    if (performance.now() < (files.failedAt.get(name) ?? -Infinity) + files.PAUSE) return undefined;

    const bytes = files.areInPage ? files.inPage(name) : files.fetchNow(name);
    if (bytes) {
      files.held.set(name, bytes);
    } else {
      files.failedAt.set(name, performance.now());
      inbox.post({ missing: files.areInPage });
    }
    return bytes;
  },

  /** @param {string} name */
  fetchNow(name) {
    const request = new XMLHttpRequest();
    request.open("GET", files.address(name), false);
    // A request that waits can only give text. This encoding keeps each byte as the low half of a character.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    try {
      request.send();
    } catch {
      return undefined;
    }
    if (request.status !== 200) return undefined;

    const bytes = files.bytesOf(request.responseText);
    offline.keep(files.address(name), new Response(bytes));
    return bytes;
  },
};
