// Small parts that several of the teacher's screens share.

import { button, heading } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { refresh } from "../../shared/state.js";
import { day, t } from "../../shared/texts.js";
import { list } from "../../shared/screens/lists.js";

/** @param {string} dueDate @param {boolean} isOverdue */
export function dueLine(dueDate, isOverdue) {
  return t(isOverdue ? "was_due_on" : "due_on", { date: day(dueDate) });
}

const unfolded = new Set();

/**
 * A list of which only the first `most` show at first.
 * @template T @param {string} name @param {number} most @param {string} style @param {T[]} items
 * @param {(item: T) => Child} draw
 */
export function foldedList(name, most, style, items, draw) {
  if (items.length <= most + 1) return list(style, items, draw);
  const rest = items.slice(most);
  return [
    list(style, items.slice(0, most), draw),
    fold(name, t("others", { count: rest.length }), list(style, rest, draw)),
  ];
}

/**
 * It stays unfolded when it is drawn anew.
 * @param {string} name @param {Child} summary @param {Child} content
 */
export function fold(name, summary, content) {
  /** @param {Parameters<Listener>[0]} event */
  const ontoggle = ({ target }) => unfolded[target.hasAttribute("open") ? "add" : "delete"](name);
  const attributes = { open: unfolded.has(name), ontoggle };
  return h("details", attributes, h("summary", { "data-key": name }, summary), content);
}

/** @param {Child} title @param {...Child} actions */
export function titleRow(title, ...actions) {
  return h(".split.wrapping.title-row", title, h(".actions", actions));
}

/**
 * For a screen with nothing on it yet. The texts are `<key>_title` and `<key>_text`.
 * @param {string} symbol @param {string} key @param {...Child} actions
 */
export function blank(symbol, key, ...actions) {
  return h(
    "section.card.blank",
    icon(symbol),
    h("h2", t(`${key}_title`)),
    h("p.muted", t(`${key}_text`)),
    h(".actions", actions),
  );
}

/** @param {Failure} failure */
export function failureCard({ message, canRetry }) {
  const retry = canRetry && button("button.primary", t("try_again"), () => refresh());
  return h("section.card", h("p", { role: "alert" }, message), h(".actions", retry));
}

/** @param {TeacherView} teacherView */
export function failedScreen({ failure }) {
  const wayOut = !failure.canRetry && h("p", h("a", { href: "#home" }, t("all_classes")));
  return h(".narrow.stack", heading(t("not_shown_title")), failureCard(failure), wayOut);
}
