// The ways to sit an exam and to have it marked.

import { note } from "../../shared/controls.js";
import { closeDialogs } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { dayOrMoment, t } from "../../shared/texts.js";
import { addressOf } from "../address.js";
import { chatButton } from "./detours.js";

/**
 * For an exam that can be started. The first way is the main one.
 * @param {Cockpit.GoalDetail} detail @param {string} main @param {string} other Their styles.
 */
export function examWays({ goal, exam, curriculumId }, main, other) {
  const wish = { ...goal, curriculumId };
  const href = addressOf("exam", goal.goalId);
  /** @param {string} style @param {string} key */
  const link = (style, key) => h(`a.${style}`, { href, onclick: closeDialogs }, t(key));
  if (exam.isHandedIn) return [markingButton(wish, main), link(other, "exam_show")];
  return [link(main, "exam_write"), !exam.needsReceipt && chatButton(t("start_exam"), wish, other)];
}

/** @param {Wish} wish @param {string} style */
export function markingButton(wish, style) {
  return chatButton(t("exam_have_marked"), { ...wish, kind: "exam", isHandedIn: true }, style);
}

/** @param {string} until */
export function heldNote(until) {
  return note("plain", t("exam_held", { time: dayOrMoment(until) }));
}
