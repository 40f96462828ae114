// Goals that were not yet understood and reviews that were missed, with the coach's notes.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { change, state } from "../../shared/state.js";
import { day, t } from "../../shared/texts.js";
import { call } from "../api.js";
import { goalRow } from "./goal-parts.js";
import { openGoal } from "./goal.js";
import { openerRow, openLive } from "./openers.js";

/** @param {Cockpit.Overview} overview */
export function setbacksRow({ today: { setbacks } }) {
  const row = {
    symbol: "bulb",
    title: t("setbacks"),
    detail: t("count_goals", { count: setbacks.length }),
  };
  return (
    setbacks.length > 0 &&
    h(
      "li",
      openerRow(row, () => openLive(row.title, list)),
    )
  );
}

function list() {
  const { curriculum, today } = state.learner.overview;
  const items = today.setbacks.map((each) => setbackItem(each, curriculum.curriculumId));
  return items.length > 0 && h("ul.stack", items);
}

/** @param {Cockpit.Setback} setback @param {string} curriculumId */
function setbackItem({ goal, kind, day: date, note }, curriculumId) {
  const { goalId } = goal;
  const isGone = () =>
    !state.learner.overview.today.setbacks.some((each) => each.goal.goalId === goalId && each.note);
  const remove = () => change(call("deleteNote", { body: { curriculumId, goalId } }), isGone);
  const attributes = { "aria-label": `${t("note_delete")}: ${goal.title}` };
  return h(
    "li.stack.tight",
    goalRow({ ...goal, line: t(`setback_${kind}`, { day: day(date) }) }, openGoal),
    note && h("p.note", t("coach_note", { note })),
    note && h(".actions", button("quiet", t("note_delete"), remove, attributes)),
  );
}
