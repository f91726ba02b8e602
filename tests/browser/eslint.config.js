import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/browser/test-results/"] },
  js.configs.recommended,
  { files: ["static/boot.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["static/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["static/*-loader.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  { files: ["src/check/drivers/sandbox.js", "src/check/drivers/*/start.js"], languageOptions: { globals: globals.worker } },
  { files: ["src/check/drivers/javascript/*.js", "tests/programs/*.js"], languageOptions: { sourceType: "script", globals: { console: "readonly" } } },
  // Students' programs, as they come: some are never called.
  { files: ["tests/cases/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } }, rules: { "no-unused-vars": "off" } },
  {
    files: ["tests/browser/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, even when there are none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
