// Lists, and the words of others in them.

import { h } from "../dom.js";
import { t } from "../texts.js";

/**
 * Somebody else's words, in their own direction of writing.
 * @param {string} text
 */
export function quoted(text) {
  return h("bdi", text);
}

/** @template T @param {string} style @param {T[]} items @param {(item: T) => Child} draw */
export function list(style, items, draw) {
  return h(
    `ul.${style}`,
    items.map((item) => draw(item)),
  );
}

/** @param {number} count */
export function omitted(count) {
  return count > 0 && h("p.muted.small", t("and_others", { count }));
}
