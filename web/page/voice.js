// The device's own voices. Those that a browser fetches would send a child's words to another host.

const voice = {
  /** For how many milliseconds a list of voices that is still empty is waited for. */
  WAIT: 1500,

  /** @type {Set<string>} */
  lacking: new Set(),
  /** What is said as soon as it can be: once the voices have come, or at the first touch. */
  waiting: /** @type {(() => void) | undefined} */ (undefined),

  install() {
    const resume = () => {
      const waiting = voice.waiting;
      voice.waiting = undefined;
      waiting?.();
    };
    for (const kind of ["pointerup", "keydown"]) addEventListener(kind, resume, { capture: true });
    window.speechSynthesis?.addEventListener("voiceschanged", () => {
      voice.lacking.clear();
      resume();
      inbox.wake();
    });
    // The first call starts their loading.
    window.speechSynthesis?.getVoices();
  },

  /**
   * The voices for a language, the best first.
   * @param {string} language
   */
  allOf(language) {
    const tagOf = (/** @type {SpeechSynthesisVoice} */ one) => one.lang.replace("_", "-").replace(/^n[bn]/, "no");
    const all = window.speechSynthesis?.getVoices() ?? [];
    const own = all.filter((one) => one.localService && tagOf(one).split("-")[0] === language);

    const regions = [...navigator.languages, "pt-BR", "en-GB", "en-US", `${language}-${language.toUpperCase()}`];
    const rank = (/** @type {SpeechSynthesisVoice} */ one) => {
      // Apple lists its novelty and robot voices among the rest.
      const isPoor = /eloquence|speech\.synthesis\.voice/.test(one.voiceURI);
      const region = regions.indexOf(tagOf(one));
      return (isPoor ? 1000 : 0) + (region < 0 ? 100 : region * 2) + (one.default ? 0 : 1);
    };
    return own.sort((one, other) => rank(one) - rank(other));
  },

  /** @param {string} language */
  list(language) {
    return JSON.stringify(voice.allOf(language).map((one) => ({ id: one.voiceURI, name: one.name })));
  },

  /** @param {string} language */
  lacks(language) {
    return voice.lacking.has(language);
  },

  /** @param {string} language */
  noteLack(language) {
    voice.lacking.add(language);
    inbox.wake();
  },

  /**
   * @param {string} text
   * @param {string} language
   * @param {boolean} isSlow
   * @param {string} [id] of the voice that the player has chosen
   */
  say(text, language, isSlow, id) {
    const again = () => voice.say(text, language, isSlow, id);
    voice.waiting = undefined;

    const all = voice.allOf(language);
    const chosen = all.find((one) => one.voiceURI === id) ?? all.at(0);
    if (!chosen) {
      if (window.speechSynthesis?.getVoices().length !== 0) return voice.noteLack(language);
      voice.waiting = again;
      setTimeout(() => voice.allOf(language).length || voice.noteLack(language), voice.WAIT);
      return;
    }

    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: isSlow ? 0.55 : 0.9 });
    utterance.onstart = () => voice.lacking.delete(language) && inbox.wake();
    utterance.onerror = ({ error }) => {
      if (error === "not-allowed") voice.waiting = again;
      else if (error !== "interrupted" && error !== "canceled") voice.noteLack(language);
    };
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  },
};
