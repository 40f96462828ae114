// The dialog that adds, changes or removes a deadline.

import { button, field, form, submit } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { Problem } from "../../shared/requests.js";
import { change, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { call } from "../api.js";
import { isInCurriculum } from "../learner.js";
import { topicPicker } from "./topic-picker.js";

/**
 * For a goal's dialog.
 * @param {Cockpit.GoalSummary} goal @param {Write} write
 */
export function deadlineButton(goal, write) {
  const deadline = ownDeadline([goal.goalId]);
  if (!deadline && goal.status === "mastered") return null;
  const label = t(deadline ? "deadline_change" : "deadline_add");
  const ask = () => askForDate(deadline ?? { goals: [goal] }, write);
  return button("quiet", label, ask, { "data-key": "deadline" });
}

export function askForTopics() {
  const { element, chosenIds } = topicPicker();
  openForm({ subject: element, chosenIds, write: change });
}

/** @param {Partial<Cockpit.Deadline>} deadline @param {Write} write */
export function askForDate(deadline, write) {
  const subject = h("p", h("strong", titleOf(deadline)));
  openForm({ subject, dueOn: deadline.dueOn, chosenIds: () => idsOf(deadline), write });
}

/**
 * @param {{ subject: Child, dueOn?: string, chosenIds: () => string[], write: Write }} form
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
    const goalIds = chosenIds();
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
export function idsOf(deadline) {
  return deadline.goals.map((goal) => goal.goalId);
}

/** @param {Partial<Cockpit.Deadline>} deadline */
export function titleOf(deadline) {
  return deadline.goals.map((goal) => goal.title).join(" · ");
}
