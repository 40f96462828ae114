// Whom to help tomorrow, and with what.

import { button, note } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { number, t } from "../../shared/texts.js";
import { goalLine } from "../../shared/screens/goal-line.js";
import { list, omitted, quoted } from "../../shared/screens/lists.js";
import { addressOf } from "../address.js";
import { joiningCard } from "./joining.js";
import { blank, dueLine, foldedList } from "./parts.js";
import { assumedLine, lastActivity, openPupil, struggleLine } from "./pupil.js";
import { otherKinds } from "./tallies.js";

const MAX_AT_FIRST = 6;

/** @param {Classroom.SchoolClass} schoolClass @param {Classroom.Progress} progress */
export function helpTab(schoolClass, progress) {
  const { pupils, thresholds } = progress;
  if (!pupils.length) return emptyClass(schoolClass);
  const stuck = pupils.filter((each) => each.stuckOn.length);
  const behind = pupils.filter((each) => each.behindOn.length);
  const absent = pupils.filter((each) => each.isAbsent);
  /**
   * @param {string} name @param {Classroom.PupilProgress[]} some
   * @param {(pupil: Classroom.PupilProgress) => string[]} lines
   */
  const rows = (name, some, lines) =>
    some.length > 0 &&
    foldedList(name, MAX_AT_FIRST, "rows", some, (each) => pupilRow(each, lines(each), progress));
  const stuckRule = t("stuck_rule", { count: thresholds.stuckAfterTries });
  const stuckRows = rows("stuck", stuck, (each) => each.stuckOn.map(struggleLine));
  const absentRule = t("absent_rule", { count: thresholds.absentAfterDays });
  const absentRows = rows("absent", absent, (each) => [lastActivity(each)]);
  const assuming = pupils.filter((each) => each.assumedOn.length);
  const assumingRows = rows("assumed", assuming, (each) => each.assumedOn.map(assumedLine));
  const whom = [
    group("stuck", stuck.length, stuckRule, stuckRows),
    group("behind", behind.length, t("behind_rule"), backlogs(behind, progress)),
    assumingRows && group("assumed", assuming.length, t("assumed_rule"), assumingRows),
    group("absent", absent.length, absentRule, absentRows),
  ];
  const what = [difficulties(schoolClass, progress), note("plain", progress.note)];
  return h(
    ".pair.wide",
    h("section.stack", h("h2", t("help_whom")), whom),
    h("section.stack", h("h2", t("help_what")), what),
  );
}

/** @param {Classroom.SchoolClass} schoolClass */
export function emptyClass(schoolClass) {
  const href = addressOf("assignments", schoolClass.classId);
  const assign = h("a.button", { href }, icon("calendar"), t("assign_first"));
  return h(".pair.wide", joiningCard(schoolClass), blank("people", "no_pupils", assign));
}

/** @param {string} kind @param {number} count @param {string} rule @param {Child} content */
function group(kind, count, rule, content) {
  return h(
    `section.card.need.${kind}`,
    h(
      ".need-top",
      h(`span.figure${count ? ".some" : ""}`, { "aria-hidden": true }, number(count)),
      h(
        ".grow",
        h("h3", t(`need_${kind}`), h("span.unseen", `: ${number(count)}`)),
        h("p.muted.small", rule),
      ),
    ),
    content,
  );
}

/**
 * @param {Classroom.PupilProgress} pupil @param {string[]} lines
 * @param {Classroom.Progress} progress
 */
function pupilRow(pupil, lines, progress) {
  const text = h(
    "span.grow",
    h("strong", quoted(pupil.nickname)),
    lines.map((line) => h("span.muted.small.detail", line)),
  );
  return h(
    "li",
    button("row", [text, icon("chevron")], () => openPupil(pupil, progress)),
  );
}

/**
 * Half a class may be behind on one assignment, so it is named once, with the most open first.
 * @param {Classroom.PupilProgress[]} pupils @param {Classroom.Progress} progress
 */
function backlogs(pupils, progress) {
  const entries = pupils
    .flatMap((pupil) => pupil.behindOn.map((backlog) => ({ pupil, ...backlog })))
    .sort((a, b) => a.dueDate.localeCompare(b.dueDate) || b.open - a.open);
  const ids = [...new Set(entries.map((each) => each.assignmentId))];
  const assignments = ids.map((id) => entries.filter((each) => each.assignmentId === id));
  /** @param {(typeof entries)[number]} entry */
  const chip = ({ pupil, open }) => pupilChip(pupil, progress, t("open_count", { count: open }));
  /** @param {typeof entries} own */
  const row = (own) => {
    const { assignmentId, title, dueDate, isOverdue } = own[0];
    const due = dueLine(dueDate, isOverdue);
    const top = h("p", h("strong", quoted(title)), h("span.muted.small.detail", due));
    const chips = foldedList(assignmentId, MAX_AT_FIRST, "actions.chips", own, chip);
    return h("li.stack.tight.padded", top, chips);
  };
  return assignments.length > 0 && list("rows", assignments, row);
}

/**
 * @param {Classroom.PupilProgress} pupil @param {Classroom.Progress} progress
 * @param {string} [remark]
 */
function pupilChip(pupil, progress, remark) {
  const content = [quoted(pupil.nickname), remark && h("span.muted.remark", remark)];
  return h(
    "li",
    button("chip", content, () => openPupil(pupil, progress)),
  );
}

/** @param {Classroom.SchoolClass} schoolClass @param {Classroom.Progress} progress */
function difficulties({ classId }, progress) {
  const { difficulties, difficultiesOmitted, pupils } = progress;
  /** @param {Classroom.Difficulty} difficulty */
  const row = ({ goal, topic, pupilIds, mastered, assumed, imported }) => {
    const href = addressOf("progress", classId, { topicId: goal.goalId });
    const own = pupils.filter((each) => pupilIds.includes(each.pupilId));
    const counts = t("difficulty_counts", { open: own.length, mastered, total: pupils.length });
    return h(
      "li.stack.tight.padded",
      h(
        "p",
        topic && h("span.muted.small.detail", quoted(topic.title)),
        h("a", { href }, h("strong", quoted(goal.title))),
        goalLine(goal),
        h("span.small.detail", [counts, ...otherKinds({ assumed, imported })].join(" · ")),
      ),
      list("actions.chips", own, (pupil) => pupilChip(pupil, progress)),
    );
  };
  const count = difficulties.length + difficultiesOmitted;
  const content = count > 0 && [list("rows", difficulties, row), omitted(difficultiesOmitted)];
  return group("difficult", count, t("difficult_rule"), content);
}
