import js from "@eslint/js";
import globals from "globals";

const fromEmscripten = { addToLibrary: "readonly", GL: "readonly", Module: "readonly", UTF8ToString: "readonly" };

export default [
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  { files: ["page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["library.js"], languageOptions: { globals: { ...globals.worker, ...fromEmscripten } } },
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
