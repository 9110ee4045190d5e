// Loads the app and starts it.

/** The keys that are the app's, though a browser has uses of its own for them. F5 and F11 stay the browser's. */
const APP_KEYS = ["F1", "F2", "F3", "F4", "F6", "F7", "F8"];

/** The program, unpacked as it arrives. It is sent packed, since many servers would not pack it themselves. */
async function program() {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      cover.bar.value = received / BUILD.sizes["app.bin"];
      controller.enqueue(chunk);
    },
  });

  const { body } = await files.open("app.bin");
  const unpacked = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

async function firstPacks() {
  await offline.recall().catch(console.warn);
  // The app can speak English in place of the browser's language, but not the other way round.
  await Promise.all([files.load("en.zip"), cover.locale === "en" || files.load(`${cover.locale}.zip`).catch(console.warn)]);
}

async function start() {
  cover.begin();
  if (!window.WebAssembly || !window.DecompressionStream) return cover.fail("page-too-old");

  try {
    await Promise.all([program().then((response) => wasm_bindgen({ module_or_path: response })), firstPacks()]);
  } catch (error) {
    console.error(error);
    return cover.fail(error instanceof WebAssembly.CompileError ? "page-too-old" : "page-not-loaded");
  }

  for (const part of [pace, files, storage, trail, voice]) part.install();
  addEventListener("keydown", (event) => APP_KEYS.includes(event.key) && event.preventDefault(), { capture: true });
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && cover.fail("page-stopped"));
  // A phone may take the canvas's memory from a page that is not in view.
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  canvas.addEventListener("webglcontextlost", () => cover.fail("page-stopped"));

  try {
    // eframe takes the context that the canvas has. It smooths its own edges, so multisampling would only slow each frame.
    canvas.getContext("webgl2", { antialias: false });
    await wasm_bindgen.start(canvas);
  } catch (error) {
    console.error(error);
    return cover.fail("page-too-old");
  }
  canvas.focus();
  await offline.install().catch(console.warn);
}

start();
