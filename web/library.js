// Functions that the C++ declares and Emscripten links in. It copies their text into tessera.js.

addToLibrary({
  tessera_ask_page__proxy: "sync",
  tessera_ask_page__deps: ["$UTF8ToString"],
  /** @type {(service: number, text: number, answer: number) => void} */
  tessera_ask_page: (service, text, answer) => {
    Module.serve(UTF8ToString(service), UTF8ToString(text), answer);
  },

  tessera_open_offscreen_context__deps: ["$GL"],
  tessera_open_offscreen_context: () => {
    const context = new OffscreenCanvas(1, 1).getContext("webgl2", {
      alpha: false,
      antialias: false,
      depth: false,
      powerPreference: "high-performance",
    });
    return context ? GL.registerContext(context, { majorVersion: 2 }) : 0;
  },

  tessera_close_offscreen_context__deps: ["$GL"],
  /** @type {(handle: number) => void} */
  tessera_close_offscreen_context: (handle) => {
    // A browser allows few contexts, and would free this one only when it collects garbage.
    GL.getContext(handle).GLctx.getExtension("WEBGL_lose_context")?.loseContext();
    GL.deleteContext(handle);
  },
});
