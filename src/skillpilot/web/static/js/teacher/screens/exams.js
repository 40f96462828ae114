// One attempt at an exam.

import { h } from "../../shared/dom.js";
import { day, moment, t } from "../../shared/texts.js";
import { quoted } from "../../shared/screens/lists.js";

/**
 * Without a nickname, the row is headed by the exam.
 * @param {Classroom.ExamAttempt} exam @param {string} [nickname]
 */
export function examRow(exam, nickname) {
  const { goal, passed, points, maxPoints, isRetake, isImported, receipt } = exam;
  const score = points === undefined ? t("no_points") : t("points_of", { points, maxPoints });
  const details = [nickname && [quoted(goal.title), " · "], day(exam.day)];
  return h(
    "li.exam.padded",
    h(
      "span",
      h("strong", quoted(nickname ?? goal.title)),
      h("span.muted.small.detail", details),
      receipt && h("span.muted.small.detail", receiptLine(receipt)),
    ),
    h(
      "span.actions.chips",
      receipt && receiptTag(receipt),
      isRetake && h("span.tag", t("retake")),
      isImported && h("span.tag", t("tally_imported")),
      h("span.points", score),
      h(`span.tag.pace${passed ? "" : ".overdue"}`, t(passed ? "exam_passed" : "exam_failed")),
    ),
  );
}

/** @param {Classroom.UnmarkedExam} exam @param {string} nickname */
export function unmarkedRow({ goal, receipt }, nickname) {
  const details = [quoted(goal.title), receiptLine(receipt)];
  return h(
    "li.exam.padded",
    h(
      "span",
      h("strong", quoted(nickname)),
      details.map((e) => h("span.muted.small.detail", e)),
    ),
    h("span.actions.chips", receiptTag(receipt), h("span.tag", t("exam_unmarked"))),
  );
}

/** @param {Classroom.Receipt} receipt */
function receiptTag({ isSealed }) {
  return h("span.tag", t(isSealed ? "receipt_sealed" : "receipt_tag"));
}

/** The id's first part is enough to compare it with a pupil's. @param {Classroom.Receipt} receipt */
function receiptLine({ attemptId, handedInAt }) {
  return t("receipt_line", { time: moment(handedInAt), id: attemptId.split("-")[0] });
}
