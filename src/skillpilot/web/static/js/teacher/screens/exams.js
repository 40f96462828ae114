// One attempt at an exam.

import { h } from "../../shared/dom.js";
import { day, t } from "../../shared/texts.js";
import { quoted } from "./parts.js";

/**
 * Without a nickname, the row is headed by the exam.
 * @param {Classroom.ExamAttempt} exam @param {string} [nickname]
 */
export function examRow(exam, nickname) {
  const { goal, passed, points, maxPoints, isRetake, isImported } = exam;
  const score = points === undefined ? t("no_points") : t("points_of", { points, maxPoints });
  const details = [nickname && [quoted(goal.title), " · "], day(exam.day)];
  return h(
    "li.exam.padded",
    h("span", h("strong", quoted(nickname ?? goal.title)), h("span.muted.small.detail", details)),
    h(
      "span.actions.chips",
      isRetake && h("span.tag", t("retake")),
      isImported && h("span.tag", t("tally_imported")),
      h("span.points", score),
      h(`span.tag.pace${passed ? "" : ".overdue"}`, t(passed ? "exam_passed" : "exam_failed")),
    ),
  );
}
