import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["static/boot.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["static/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["src/check/drivers/driver.js", "tests/programs/*.js"], languageOptions: { sourceType: "script", globals: { console: "readonly" } } },
  {
    files: ["tests/browser/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, even when there are none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
