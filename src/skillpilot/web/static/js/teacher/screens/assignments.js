// A class's assignments, and how far the pupils are with each.

import { button } from "../../shared/controls.js";
import { confirmThen } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { change } from "../../shared/state.js";
import { number, t } from "../../shared/texts.js";
import { list, quoted } from "../../shared/screens/lists.js";
import { addressOf } from "../address.js";
import { call } from "../api.js";
import { assignTopics, changeAssignment, foundationsWarning } from "./assign.js";
import { blank, dueLine, fold, titleRow } from "./parts.js";
import { checkedInWords, otherKinds } from "./tallies.js";

const UNSHOWN = ["doneAssumed", "doneImported"];
const PACES = /** @type {const} */ ([
  "done",
  "doneAssumed",
  "doneImported",
  "onTrack",
  "behind",
  "overdue",
]);

/** @param {Classroom.SchoolClass} schoolClass @param {Classroom.AssignmentList} assignmentList */
export function assignmentsTab({ classId }, { today, assignments }) {
  const assign = () => assignTopics(classId, today);
  const add = button("button.primary", [icon("plus"), t("assign")], assign, {
    "data-key": "assign",
  });
  if (!assignments.length) return blank("calendar", "no_assignments", add);
  const coming = assignments.filter((each) => each.dueDate >= today);
  const past = assignments.filter((each) => each.dueDate < today).reverse();
  return [
    titleRow(h("p.muted", t("assignments_text")), add),
    list("pair.wide.assignments", [...coming, ...past], (each) =>
      assignmentCard(classId, today, each),
    ),
  ];
}

/** @param {string} classId @param {string} today @param {Classroom.Assignment} assignment */
function assignmentCard(classId, today, assignment) {
  const { assignmentId, topics, goals, dueDate } = assignment;
  const title = topics.map((topic) => topic.title).join(" · ") || t("topics_gone");
  const due = dueLine(dueDate, dueDate < today);
  const demand = assignment.needsChecks ? ` · ${t("needs_checks_tag")}` : "";
  const remove = () => change(call("removeAssignment", { classId, assignmentId }));
  /** @param {string} key @param {Action} act */
  const action = (key, act) =>
    button("quiet", t(key), act, {
      "aria-label": `${t(key)}: ${title}`,
      "data-key": `${key}-${assignmentId}`,
    });
  /** @param {Classroom.CourseEntry} courseEntry @param {number} index */
  const link = ({ goalId, title }, index) => [
    index > 0 && " · ",
    h("a", { href: addressOf("progress", classId, { topicId: goalId }) }, quoted(title)),
  ];
  return h(
    "li.card",
    h(
      "",
      h("h2", topics.length ? topics.map(link) : title),
      h("p.muted", `${due} · ${t("goals", { count: goals })}${demand}`),
    ),
    paces(assignment),
    names(assignment),
    unshown(assignment.tally),
    foundationsWarning(assignment.missingFoundations),
    h(
      ".actions.card-foot",
      action("change", () => changeAssignment(classId, today, assignment)),
      action("remove", () => confirmThen("assignment_remove", remove, { values: { title } })),
    ),
  );
}

/** @param {Classroom.Assignment} assignment */
function paces(assignment) {
  const present = PACES.filter((pace) => assignment[pace]);
  /** @param {(typeof PACES)[number]} pace */
  const share = (pace) => h(`span.${pace}`, { "--count": assignment[pace] });
  /** @param {(typeof PACES)[number]} pace */
  const figure = (pace) =>
    h(
      "",
      h("dt.muted.small", h(`i.${pace}`), t(`pupils_${pace}`)),
      h("dd", number(assignment[pace])),
    );
  const listed = PACES.filter((pace) => assignment[pace] || !UNSHOWN.includes(pace));
  return (
    present.length > 0 &&
    h(".stack.tight.paces", h(".pace-bar", present.map(share)), h("dl.figures", listed.map(figure)))
  );
}

/**
 * Who is behind each figure. Those who need attention come first.
 * @param {Classroom.Assignment} assignment
 */
function names({ assignmentId, pupils }) {
  /** @param {Classroom.AssignedPupil} pupil */
  const name = ({ nickname, open }) =>
    h("li.tag", quoted(nickname), open > 0 && ` · ${t("open_count", { count: open })}`);
  /** @param {string} pace */
  const group = (pace) => {
    const status = pace.replace(/[A-Z]/, (letter) => `_${letter.toLowerCase()}`);
    const own = pupils.filter((each) => each.status === status);
    const title = h("h3.small", h(`i.${pace}`), t(`pupils_${pace}`));
    return own.length > 0 && h("section.stack.tight", title, list("names", own, name));
  };
  const groups = h(".stack.paces", [...PACES].reverse().map(group));
  return pupils.length > 0 && fold(`names-${assignmentId}`, t("show_names"), groups);
}

/**
 * A pupil may be on track only through goals that they have not shown.
 * @param {Classroom.Tally} tally
 */
function unshown(tally) {
  const { shown, assumed, imported } = tally;
  const others = [...checkedInWords(tally), ...otherKinds({ assumed, imported })];
  const counts = [t("class_shown", { shown }), ...others].join(" · ");
  return others.length > 0 && h("p.muted.small", counts);
}
