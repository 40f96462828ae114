// For all JavaScript in the repository, inline scripts included. Paths start at its root.

import js from "@eslint/js";
import html from "eslint-plugin-html";
import imports from "eslint-plugin-import-x";
import globals from "globals";

const IN_BROWSERS = ["src/**/*.js", "**/*.html", "tests/browser/panel-host.js"];
const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const UNNAMED_VALUES = [
  "CallExpression[callee.name=t] > :nth-child(2):not(ObjectExpression, Identifier[name=values])",
  "CallExpression[callee.name=t] > ObjectExpression > SpreadElement",
  "CallExpression[callee.name=confirmThen] > * > [key.name=values][shorthand=false] > Identifier.value",
];
const SCRIPTS = "src/skillpilot/web/static/js";

/** A folder's modules may not import from the `others`. */
const apart = (folder, ...others) => ({
  files: [`${SCRIPTS}/${folder}/**/*.js`],
  rules: { "no-restricted-imports": ["error", { patterns: others.map((each) => `**/${each}/*`) }] },
});

export default [
  { ignores: ["**/node_modules/", "**/.*/", "dist/", "generated/panel.html"] },
  js.configs.recommended,
  {
    plugins: { imports },
    rules: {
      "imports/no-cycle": ["error", { ignoreExternal: true }],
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
    ignores: [`${SCRIPTS}/shared/dom.js`],
    rules: {
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Text must stay text." })),
      ],
    },
  },
  {
    // tsc cannot see which fields of a whole object a text's placeholders take.
    files: [`${SCRIPTS}/**/*.js`],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...UNNAMED_VALUES.map((selector) => ({ selector, message: "Name each value of a text." })),
      ],
    },
  },
  apart("shared", "learner", "teacher", "panel", "operations"),
  apart("learner", "teacher", "panel"),
  apart("teacher", "learner", "panel"),
  apart("panel", "learner", "teacher", "operations"),
];
