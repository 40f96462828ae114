// For all JavaScript in the repository, inline scripts included. Paths start at its root.

import js from "@eslint/js";
import html from "eslint-plugin-html";
import globals from "globals";

const IN_BROWSERS = ["src/**/*.js", "**/*.html", "tests/browser/widget-host.js"];
const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["**/node_modules/", "**/.*/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["**/*.html"], plugins: { html } },
  { ignores: IN_BROWSERS, languageOptions: { globals: globals.node } },
  { files: IN_BROWSERS, languageOptions: { globals: globals.browser } },
  {
    files: IN_BROWSERS,
    ignores: ["src/skillpilot/web/static/js/dom.js"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Text must stay text." })),
      ],
    },
  },
];
