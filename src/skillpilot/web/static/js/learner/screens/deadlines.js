// Deadlines: how each stands, and the dialog that adds, changes or removes one.

import { button, checkbox, field, form, openDialog, submit } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { Problem } from "../../shared/requests.js";
import { change, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { call } from "../api.js";
import { isInCurriculum } from "../learner.js";
import { classNameOf, otherCourses } from "./classes.js";
import { detourButton } from "./detours.js";
import { goalRows } from "./goal-parts.js";

/** @param {Cockpit.Today} today @param {Open} open */
export function deadlinesCard({ deadlines }, open) {
  const add = button("quiet", t("deadline_add"), askForTopics, { "data-key": "add-deadline" });
  const list = deadlines.map((each) => deadlineItem(each, open));
  return h(
    "section.card",
    h(".split.wrapping", h("h2", t("deadlines")), add),
    list.length ? h("ul.stack.deadlines", list) : h("p.muted", t("no_deadlines")),
    otherCourses(),
  );
}

/**
 * For a goal's dialog.
 * @param {Cockpit.GoalSummary} goal @param {Write} write
 */
export function deadlineButton(goal, write) {
  const deadline = ownDeadline([goal.goalId]);
  if (!deadline && goal.status === "mastered") return null;
  const label = t(deadline ? "deadline_change" : "deadline_add");
  const ask = () => askForDate(deadline ?? { goals: [goal] }, write);
  return button("button", label, ask, { "data-key": "deadline" });
}

/** @param {Cockpit.Deadline} deadline @param {Open} open */
function deadlineItem(deadline, open) {
  const { status, sentence, today, todayOmitted, classId, outOfReach } = deadline;
  const [look, pace] = outOfReach ? ["behind", "out_of_reach"] : [status, status];
  const rehearsable = deadline.goals.filter(({ kind }) => ["topic", "tutor"].includes(kind));
  /** @param {Cockpit.GoalSummary} goal */
  const rehearse = (goal) => detourButton("review", goal, { isOneOfMany: true });
  const edit = button("quiet", t("deadline_change"), () => askForDate(deadline, change), {
    "aria-label": `${t("deadline_change")}: ${titleOf(deadline)}`,
    "data-key": `deadline-${idsOf(deadline).join()}`,
  });
  const origin =
    classId && h("span.muted.small", t("assigned_by", { name: classNameOf(classId) ?? "" }));
  return h(
    "li.stack.tight",
    h(".split.wrapping", h(`span.tag.pace.${look}`, t(`pace_${pace}`)), origin || edit),
    h("p", sentence),
    today.length > 0 && goalRows(today, open),
    todayOmitted > 0 && h("p.muted.small", t("deadline_more", { count: todayOmitted })),
    status === "done" && h(".actions", rehearsable.map(rehearse)),
  );
}

function askForTopics() {
  const { overview, course } = state.learner;
  const all = [...overview.scope, ...course.areas.map((area) => area.goal)];
  const topics = [...new Map(all.map((goal) => [goal.goalId, goal])).values()];
  /** @param {Cockpit.GoalSummary} goalSummary @param {number} index */
  const box = ({ title }, index) =>
    checkbox(title, { name: index, required: false, checked: index < overview.scope.length });
  const choices = h(
    ".stack.tight",
    { role: "group", "aria-label": t("deadline_topics") },
    h("h3", t("deadline_topics")),
    topics.map(box),
    h("p.muted.small", t("deadline_other_topics")),
  );
  /** @param {Fields} fields */
  const chosenIds = (fields) => idsOf({ goals: topics.filter((_, index) => index in fields) });
  openForm({ subject: choices, chosenIds, write: change });
}

/** @param {Partial<Cockpit.Deadline>} deadline @param {Write} write */
function askForDate(deadline, write) {
  const subject = h("p", h("strong", titleOf(deadline)));
  openForm({ subject, dueOn: deadline.dueOn, chosenIds: () => idsOf(deadline), write });
}

/**
 * @param {{ subject: Child, dueOn?: string, chosenIds: (fields?: Fields) => string[], write: Write }} form
 */
function openForm({ subject, dueOn, chosenIds, write }) {
  const { curriculum, today } = state.learner.overview;
  const { curriculumId } = curriculum;
  const dialog = openDialog();
  /** @param {string[]} goalIds @param {string} day */
  const isDueOn = (goalIds, day) => () =>
    isInCurriculum(curriculumId) && ownDeadline(goalIds)?.dueOn === day;
  /** @param {Fields} fields */
  async function save(fields) {
    const goalIds = chosenIds(fields);
    if (!goalIds.length) throw new Problem(t("deadline_needs_topic"));
    await write(
      call("setDeadline", { body: { curriculumId, goalIds, dueOn: fields.dueOn } }),
      isDueOn(goalIds, fields.dueOn),
    );
    dialog.close();
  }
  async function remove() {
    await write(
      call("removeDeadline", { body: { curriculumId, goalIds: chosenIds() } }),
      isDueOn(chosenIds(), undefined),
    );
    dialog.close();
  }
  const date = { type: "date", name: "dueOn", value: dueOn, min: today.day, max: today.lastDueOn };
  const actions = h(
    ".actions",
    submit("button.primary", t("deadline_save")),
    dueOn && button("button", t("deadline_remove"), remove),
  );
  dialog.fill(
    t(dueOn ? "deadline_change" : "deadline_add"),
    form(save, field(t("deadline_date"), date), subject, actions),
  );
}

/**
 * The one that the learner has set for exactly these goals.
 * @param {string[]} goalIds
 */
function ownDeadline(goalIds) {
  /** @param {string[]} ids */
  const isSame = (ids) => ids.length === goalIds.length && ids.every((id) => goalIds.includes(id));
  return state.learner.overview.today?.deadlines.find(
    (each) => !each.classId && isSame(idsOf(each)),
  );
}

/** @param {Partial<Cockpit.Deadline>} deadline */
function idsOf(deadline) {
  return deadline.goals.map((goal) => goal.goalId);
}

/** @param {Partial<Cockpit.Deadline>} deadline */
function titleOf(deadline) {
  return deadline.goals.map((goal) => goal.title).join(" · ");
}
