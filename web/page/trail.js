// The browser's history has an entry for each screen or dialog above the Harbour, so that Back goes back one.

const trail = {
  /** The app's depth, and what it is playing. */
  wanted: { depth: 0, play: "" },
  /** Whether the history is on its way to an earlier entry, at the app's bidding. */
  isMoving: false,
  hash: location.hash,

  install() {
    addEventListener("popstate", () => {
      if (location.hash !== trail.hash) {
        trail.hash = location.hash;
        trail.isMoving = false;
        return inbox.post({ link: trail.fragment() });
      }

      const steps = trail.wanted.depth - trail.entry().depth;
      if (steps > 0 && !trail.isMoving) return inbox.post({ back: steps });
      trail.isMoving = false;
      trail.align();
    });
  },

  /** @returns {{depth: number, play: string}} */
  entry() {
    return history.state ?? { depth: 0, play: "" };
  },

  play() {
    return trail.entry().play;
  },

  fragment() {
    const inPage = document.getElementById("homework")?.textContent;
    return inPage ? `#${inPage}` : location.hash;
  },

  /**
   * @param {number} depth
   * @param {string} play
   */
  follow(depth, play) {
    trail.wanted = { depth, play };
    if (!trail.isMoving) trail.align();
  },

  align() {
    const { depth, play } = trail.wanted;
    if (trail.entry().depth > depth) {
      trail.isMoving = true;
      return history.go(depth - trail.entry().depth);
    }

    // Safari throws if a page changes its history too often.
    try {
      for (let next = trail.entry().depth + 1; next <= depth; next++) history.pushState({ depth: next, play }, "");
      if (trail.entry().play !== play) history.replaceState(trail.wanted, "");
    } catch (error) {
      console.warn(error);
    }
  },
};
