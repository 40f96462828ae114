// Controls that copy a text.

import { copy } from "./clipboard.js";
import { button } from "./controls.js";
import { h, show } from "./dom.js";
import { icon } from "./icons.js";
import { Problem } from "./requests.js";
import { t } from "./texts.js";

/** @param {string} style @param {Child} label @param {string} text */
export function copyButton(style, label, text) {
  return button(style, label, async (element) => {
    await copy(text).catch(() => {
      throw new Problem(t("copy_failed"));
    });
    show(element, icon("mastered"), t("copied"));
  });
}

/**
 * A text to take elsewhere, in sight for a browser that allows no copying.
 * @param {Child} label @param {string} text
 */
export function copyable(label, text) {
  return h(
    ".stack.tight",
    h("code.copyable", text),
    h(".actions", copyButton("button", label, text)),
  );
}
