// Files and text on their way in and out.

const transfers = {
  /** Ends the wait for a picker, as some browsers do not tell when one is cancelled. */
  abandonPicker: () => {},

  /** @returns {Promise<File | undefined>} */
  pick() {
    transfers.abandonPicker();
    return new Promise((resolve) => {
      const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
      const end = () => {
        resolve(input.files?.[0]);
        input.remove();
        inbox.wake();
      };
      transfers.abandonPicker = end;
      input.addEventListener("change", end);
      input.addEventListener("cancel", end);
      document.body.append(input);
      input.click();
    });
  },

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  canShare() {
    return navigator.canShare?.({ files: [new File(["a"], "a.txt", { type: "text/plain" })] }) ?? false;
  },

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  share(name, bytes) {
    const copy = bytes.slice();
    navigator.share({ files: [new File([copy], name, { type: "text/plain" })] }).catch((error) => {
      // A school may have turned the sheet off.
      if (error.name !== "AbortError") transfers.download(name, copy);
    });
  },

  /** @param {string} text */
  copy(text) {
    if (navigator.clipboard) return void navigator.clipboard.writeText(text).catch(console.warn);

    // Plain HTTP has no clipboard, but may still copy what is selected.
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.append(area);
    area.focus({ preventScroll: true });
    area.select();
    document.execCommand("copy");
    area.remove();
    queueMicrotask(() => element("canvas").focus());
  },

  canPaste() {
    return navigator.clipboard?.readText !== undefined;
  },

  paste() {
    navigator.clipboard.readText().then((text) => inbox.post({ paste: text.toWellFormed?.() ?? text }), console.warn);
  },
};
