// What the page has to tell the app. `Message` in `src/platform/web/page.rs` has the kinds.

const inbox = {
  /** @type {object[]} */
  messages: [],
  repaint: () => {},

  /** @param {() => void} repaint */
  listen(repaint) {
    inbox.repaint = repaint;
  },

  /** Has the app draw a frame. It waits its turn, as the app may be the caller. */
  wake() {
    queueMicrotask(inbox.repaint);
    pace.hurry();
  },

  /** @param {object} message */
  post(message) {
    inbox.messages.push(message);
    inbox.wake();
  },

  take() {
    return JSON.stringify(inbox.messages.splice(0));
  },
};
