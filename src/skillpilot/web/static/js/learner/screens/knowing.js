// In a goal's dialog: saying that it is known, taking that back, and how its exam has gone.

import { button, confirmThen, note } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { day, moment, t } from "../../shared/texts.js";
import { goals } from "../goal-requests.js";

/** Reopening a whole topic asks first, since the result of a placement cannot be restored. */
export function knowingActions({ goal, assumable, curriculumId }, write) {
  const { goalId, title, progress } = goal;
  const assume = () => write(goals.assume(curriculumId, goalId), (now) => !now.assumable);
  const isTakenBack = (now) => !now.goal.assumed && !now.goal.progress?.assumed;
  const takeBack = () => write(goals.takeBack(curriculumId, goalId), isTakenBack);
  const askFirst = () =>
    confirmThen("take_back", takeBack, { values: { title, count: progress.assumed } });
  return [
    assumable && button("button", t(progress ? "know_topic" : "know_goal"), assume),
    progress?.assumed && button("button", t("take_back_topic"), askFirst),
    !progress && goal.assumed && button("button", t("take_back_goal"), takeBack),
  ];
}

export function assumptionNotes({ assumedBy, masteredAt, placements = [], curriculumId }, write) {
  return [
    assumedBy && note("plain", t(`assumed_by_${assumedBy}`, { time: moment(masteredAt) })),
    placements.map((each) => placementNote(each, curriculumId, write)),
  ];
}

function placementNote({ placementId, takenAt, credited }, curriculumId, write) {
  const values = { time: moment(takenAt), count: credited };
  const isGone = (now) => !now.placements?.some((each) => each.placementId === placementId);
  const undo = () => write(goals.undoPlacement(curriculumId, placementId), isGone);
  const ask = () => confirmThen("undo_placement", undo, { values });
  return h(
    ".split.wrapping",
    h("p.muted.small", t("placement_credits", values)),
    button("quiet", t("undo_placement"), ask),
  );
}

export function attemptList(attempts) {
  return h("ol.rows.attempts", attempts.map(attemptItem));
}

function attemptItem(attempt) {
  const facts = [
    t(attempt.passed ? "attempt_passed" : "attempt_failed"),
    "points" in attempt && t("attempt_points", attempt),
    attempt.isRetake && t("attempt_retake"),
  ];
  return h(
    "li.split.wrapping",
    h("span", facts.filter(Boolean).join(" · ")),
    h("span.muted.small", day(attempt.day)),
  );
}
