// The app's sounds.

const sound = {
  /** @type {AudioContext | undefined} */
  context: undefined,
  timer: 0,

  /**
   * @param {Float32Array<ArrayBuffer>} samples
   * @param {number} rate
   */
  play(samples, rate) {
    // Before the first touch a browser would hold it back, and play it late.
    if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
    sound.context ??= new AudioContext();
    const context = sound.context;
    context.resume().catch(console.warn);

    const buffer = context.createBuffer(1, samples.length, rate);
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();

    // Even silence costs power.
    clearTimeout(sound.timer);
    sound.timer = setTimeout(() => context.suspend().catch(console.warn), 4000);
  },
};
