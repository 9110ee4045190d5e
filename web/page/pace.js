// eframe asks for every animation frame, even with nothing to draw, and that keeps a device awake.
// So while the app is at rest, its request is held back.

const pace = {
  /** How often a resting app is looked in on, in milliseconds, for a change that no event here tells of. */
  REST: 1000,
  /** For how long frames go on after an event, so that its effects are drawn. */
  ALERT: 300,

  awakeUntil: Infinity,
  dueAt: 0,
  /** @type {FrameRequestCallback | null} */
  held: null,
  timer: 0,
  request: window.requestAnimationFrame.bind(window),
  cancel: window.cancelAnimationFrame.bind(window),
  /** The id of the request that the held one has become. */
  released: 0,

  install() {
    const HELD = -1;
    window.requestAnimationFrame = (callback) => {
      const now = performance.now();
      if (now < pace.awakeUntil || pace.held) return pace.request(callback);

      pace.held = callback;
      pace.timer = setTimeout(pace.release, Math.min(pace.dueAt > now ? pace.dueAt - now : Infinity, pace.REST));
      return HELD;
    };
    window.cancelAnimationFrame = (id) => {
      if (id === HELD) pace.held = null;
      pace.cancel(id === HELD ? pace.released : id);
    };

    const pointer = ["pointerdown", "pointermove", "pointerup", "touchend", "wheel", "dragover", "drop"];
    const others = ["keydown", "keyup", "input", "paste", "focus", "blur", "resize", "visibilitychange"];
    for (const kind of [...pointer, ...others]) addEventListener(kind, pace.hurry, { capture: true, passive: true });
  },

  release() {
    clearTimeout(pace.timer);
    if (pace.held) pace.released = pace.request(pace.held);
    pace.held = null;
  },

  hurry() {
    pace.awakeUntil = performance.now() + pace.ALERT;
    pace.release();
  },

  /**
   * The app has drawn a frame.
   * @param {number} milliseconds until it wants the next
   */
  next(milliseconds) {
    pace.dueAt = performance.now() + milliseconds;
    if (milliseconds < pace.ALERT || pace.awakeUntil === Infinity) pace.hurry();
    cover.lift();
  },
};
