// In a goal's dialog: saying that it is known, taking that back, and how its exam has gone.

import { button, note } from "../../shared/controls.js";
import { confirmThen } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { receiptOf } from "../../shared/exam.js";
import { day, moment, t } from "../../shared/texts.js";
import { call } from "../api.js";

/**
 * A whole topic asks first, both ways: it may hold hundreds of goals, or a placement's result.
 * @param {Cockpit.GoalDetail} goalDetail @param {Write} write
 */
export function knowingActions({ goal, assumable, curriculumId }, write) {
  const { goalId, title, progress } = goal;
  const assume = () =>
    write(call("assumeKnown", { body: { curriculumId, goalId } }), (now) => !now.assumable);
  /** @param {Cockpit.GoalDetail} now */
  const isTakenBack = (now) => !now.goal.assumed && !now.goal.progress?.assumed;
  const takeBack = () =>
    write(call("undoAssumptions", { body: { curriculumId, goalId } }), isTakenBack);
  const askFirst = () =>
    confirmThen("take_back", takeBack, { values: { title, count: progress.assumed } });
  const askToAssume = () =>
    confirmThen("know_topic", assume, { values: { title, count: assumable } });
  return [
    assumable &&
      button("quiet", t(progress ? "know_topic" : "know_goal"), progress ? askToAssume : assume),
    progress?.assumed && button("quiet", t("take_back_topic"), askFirst),
    !progress && goal.assumed && button("quiet", t("take_back_goal"), takeBack),
  ];
}

/** @param {Cockpit.GoalDetail} goalDetail @param {Write} write */
export function assumptionNotes({ assumedBy, masteredAt, placements = [], curriculumId }, write) {
  return [
    assumedBy && note("plain", t(`assumed_by_${assumedBy}`, { time: moment(masteredAt) })),
    placements.map((each) => placementNote(each, curriculumId, write)),
  ];
}

/** @param {Cockpit.Placement} placement @param {string} curriculumId @param {Write} write */
function placementNote({ placementId, takenAt, credited }, curriculumId, write) {
  const values = { time: moment(takenAt), count: credited };
  /** @param {Cockpit.GoalDetail} now */
  const isGone = (now) => !now.placements?.some((each) => each.placementId === placementId);
  const undo = () => write(call("undoPlacement", { body: { curriculumId, placementId } }), isGone);
  const ask = () => confirmThen("undo_placement", undo, { values });
  return h(
    ".split.wrapping",
    h("p.muted.small", t("placement_credits", values)),
    button("quiet", t("undo_placement"), ask),
  );
}

/** @param {Cockpit.ExamAttempt[]} attempts */
export function attemptList(attempts) {
  return h("ol.rows.attempts", attempts.map(attemptItem));
}

/** @param {Cockpit.ExamAttempt} attempt */
function attemptItem(attempt) {
  const facts = [
    t(attempt.passed ? "attempt_passed" : "attempt_failed"),
    attempt.points !== undefined &&
      t("attempt_points", { points: attempt.points, maxPoints: attempt.maxPoints }),
    attempt.isRetake && t("attempt_retake"),
  ];
  return h(
    "li.split.wrapping",
    h("span", facts.filter(Boolean).join(" · ")),
    h("span.muted.small", day(attempt.day)),
    attempt.receipt && receiptOf(attempt.receipt),
  );
}
