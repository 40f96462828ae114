// One pupil: what holds them up, and where they stand in the opened topic.

import { note } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { day, number, t } from "../../shared/texts.js";
import { goalLine } from "../../shared/screens/goal-line.js";
import { list, quoted } from "../../shared/screens/lists.js";
import { examRow } from "./exams.js";
import { dueLine } from "./parts.js";
import {
  badge,
  checkedInWords,
  details,
  inWords,
  kindName,
  kindOfGoal,
  KINDS,
  otherKinds,
} from "./tallies.js";

/** @param {Classroom.PupilProgress} pupil @param {Classroom.Progress} progress */
export function openPupil(pupil, { opened, exams }) {
  const { nickname, joinedOn, recoveredOn, stuckOn, behindOn, assumedOn, total, cells } = pupil;
  const own = exams.filter((each) => each.pupilId === pupil.pupilId);
  /** @param {string} text */
  const line = (text) => h("li", text);
  /**
   * @template T @param {string} key @param {T[]} items @param {string} style
   * @param {(item: T) => Child} draw
   */
  const part = (key, items, style, draw) =>
    items.length > 0 && h("section.stack.tight", h("h3", t(key)), list(style, items, draw));
  /** @param {Kind} kind */
  const figure = (kind) => h("", h("dt.muted.small", kindName(kind)), h("dd", number(total[kind])));
  /** @param {Classroom.CourseEntry} entry @param {number} index */
  const cell = (entry, index) =>
    h(
      "li.padded.standing",
      entry.goals === 1 && badge(kindOfGoal(cells[index])),
      h(
        ".grow",
        quoted(entry.title),
        goalLine(entry),
        h("span.muted.small.detail", inWords(cells[index], entry.goals)),
      ),
    );
  openDialog().fill(
    nickname,
    h("p.muted.small", `${t("joined_on", { date: day(joinedOn) })} · ${lastActivity(pupil)}`),
    recoveredOn && note("plain", t("recovered_note", { date: day(recoveredOn) })),
    part("need_stuck", stuckOn.map(struggleLine), "bulleted", line),
    part("need_behind", behindOn.map(backlogLine), "bulleted", line),
    part("need_assumed", assumedOn.map(assumedLine), "bulleted", line),
    h(
      "section.stack.tight",
      h("h3", quoted(opened.topic.title)),
      h("dl.figures", KINDS.map(figure)),
      checkedInWords(total).map((text) => h("p.muted.small", text)),
      cells.length > 1 && details(total).map((text) => h("p.muted.small", text)),
      h("ul.rows", opened.parts.map(cell)),
    ),
    part("exams_title", own, "rows", examRow),
  );
}

/** @param {Classroom.Struggle} struggle */
export function struggleLine({ goal, tries, lastTriedOn }) {
  return t("struggle", { title: goal.title, count: tries, date: day(lastTriedOn) });
}

/** @param {Classroom.PupilProgress} pupilProgress */
export function lastActivity({ lastActiveOn }) {
  return lastActiveOn ? t("last_active", { date: day(lastActiveOn) }) : t("never_active");
}

/** @param {Classroom.Backlog} backlog */
function backlogLine({ title, open, assumed, goals, dueDate, isOverdue }) {
  const backlog = t("backlog", { title, open, goals });
  return [backlog, ...otherKinds({ assumed }), dueLine(dueDate, isOverdue)].join(" · ");
}

/** @param {Classroom.Backlog} backlog */
export function assumedLine({ title, assumed, goals }) {
  return t("only_assumed", { title, assumed, goals });
}
