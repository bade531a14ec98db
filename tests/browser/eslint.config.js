import js from "@eslint/js";
import globals from "globals";

export default [
  // Git ignores it too: it holds what the last run left, such as a copy of the built site.
  { ignores: ["**/test-results/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["assets/boot.js"], languageOptions: { ecmaVersion: 2017 }, rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] } },
];
