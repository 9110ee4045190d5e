// What `scripts/web` puts before these scripts.

declare const BUILD: {
  /** It differs whenever any file does. */
  version: string;
  /** Each file's size in bytes, by its name. */
  sizes: Record<string, number>;
  /** The page's own sentences, by locale and key. */
  sentences: Record<string, Record<string, string>>;
};

declare const wasm_bindgen: {
  (options: { module_or_path: Response }): Promise<unknown>;
  start(canvas: HTMLCanvasElement): Promise<void>;
};
