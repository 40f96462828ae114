// How a goal and its status look, wherever they appear.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { number, t } from "../texts.js";

export const STATUSES = ["mastered", "active", "available", "waiting", "locked", "outside"];

export function goalRow(goal, open, place) {
  const content = [
    h(`span.mark.${goal.status}`, icon(goal.status)),
    h("span.grow", goal.title, place && h("span.muted.small.detail", place)),
    h("span.unseen", `, ${t(`status_${goal.status}`)}`),
    kindTag(goal),
    goal.progress && tally(goal.progress),
  ];
  return button("row", content, () => open(goal.goalId), { "data-key": `goal-${goal.goalId}` });
}

export function kindTag({ kind }) {
  return ["memory", "exam"].includes(kind) && h("span.tag", t(`kind_${kind}`));
}

export function tally({ mastered, total }) {
  return h("span.tally", `${number(mastered)}/${number(total)}`);
}

export function meter({ mastered, total }) {
  return h("span.meter", { "--share": total ? mastered / total : 0 });
}

export function legend(statuses) {
  const item = (status) => h("li", h(`i.tile.${status}`), t(`status_${status}`));
  return h("ul.legend", STATUSES.filter((each) => statuses.has(each)).map(item));
}

/** The atomic goals below a goal, each once and in the curriculum's order. */
export function leavesOf(goals, goalId) {
  const [seen, pending, leaves] = [new Set(), [goalId], []];
  while (pending.length) {
    const goal = goals.get(pending.pop());
    if (seen.has(goal)) continue;
    seen.add(goal);
    if (goal.children) pending.push(...[...goal.children].reverse());
    else leaves.push(goal);
  }
  return leaves;
}

/** The first level of the map at which there is a choice. */
export function areasOf(goals) {
  let level = [...goals.values()].slice(0, 1);
  while (level.length === 1 && level[0].children)
    level = level[0].children.map((id) => goals.get(id));
  return level;
}
