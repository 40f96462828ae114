// Goals that were not yet understood and reviews that were missed, with the coach's notes.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { change } from "../../shared/state.js";
import { day, t } from "../../shared/texts.js";
import { call } from "../api.js";
import { goalRow } from "./goal-parts.js";
import { openGoal } from "./goal.js";

/** @param {Cockpit.Overview} overview */
export function setbacksCard({ curriculum, today: { setbacks } }) {
  const items = setbacks.map((each) => setbackItem(each, curriculum.curriculumId));
  return items.length > 0 && h("section.card", h("h2", t("setbacks")), h("ul.stack", items));
}

/** @param {Cockpit.Setback} setback @param {string} curriculumId */
function setbackItem({ goal, kind, day: date, note }, curriculumId) {
  const remove = () => change(call("deleteNote", { body: { curriculumId, goalId: goal.goalId } }));
  const attributes = { "aria-label": `${t("note_delete")}: ${goal.title}` };
  return h(
    "li.stack.tight",
    goalRow({ ...goal, line: t(`setback_${kind}`, { day: day(date) }) }, openGoal),
    note && h("p", t("coach_note", { note })),
    note && h(".actions", button("button", t("note_delete"), remove, attributes)),
  );
}
