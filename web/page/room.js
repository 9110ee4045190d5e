// Calls to the teacher's computer, where this page came from its room.

const room = {
  /** The milliseconds that an answer is waited for, and the pause before the next try. */
  PATIENCE: 10_000,
  PAUSE: 1500,

  /** The calls go one after another, so that the answers come in order. */
  queue: Promise.resolve(),

  isHere() {
    return document.getElementById("room") !== null;
  },

  /** @param {string} body */
  call(body) {
    room.queue = room.queue.then(async () => inbox.post({ room: await room.untilAnswered(body) }));
  },

  /**
   * The room's answer, however long the network is gone. Null if the room does not know this address any more.
   * @param {string} body
   */
  async untilAnswered(body) {
    for (;;) {
      try {
        const response = await fetch("call", { method: "POST", body, signal: AbortSignal.timeout(room.PATIENCE) });
        if (response.ok) return await response.text();
        if (response.status === 404 || response.status === 413) return null;
      } catch {
        // The device is off the network for now.
      }
      await new Promise((resolve) => setTimeout(resolve, room.PAUSE));
    }
  },
};
