import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page/app/**"], languageOptions: { globals: globals.browser } },
  { files: ["page/worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
