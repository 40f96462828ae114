// How a goal and its status look, wherever they appear.

import { button, note } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { number, t } from "../../shared/texts.js";
import { goalLine } from "../../shared/screens/goal-line.js";

/** @type {Cockpit.StatusFilter[]} */
export const STATUSES = [
  "mastered",
  "assumed",
  "active",
  "available",
  "waiting",
  "locked",
  "outside",
];

/**
 * An assumed goal counts as mastered, and must never look as if it had been shown.
 * @param {Cockpit.GoalSummary} goalSummary
 */
export function statusOf({ status, assumed }) {
  return assumed ? "assumed" : status;
}

/** @param {Cockpit.GoalSummary} goal @param {Open} open @param {string[]} remarks */
export function goalRow(goal, open, remarks = []) {
  const status = statusOf(goal);
  const content = [
    h(`span.mark.${status}`, icon(status)),
    titleAndLine(goal, remarks),
    h("span.unseen", `, ${t(`status_${status}`)}`),
    kindTag(goal),
    goal.progress && tally(goal.progress),
  ];
  return button("row", content, () => open(goal.goalId), { "data-key": `goal-${goal.goalId}` });
}

/** @param {Cockpit.GoalSummary[]} goals @param {Open} open */
export function goalRows(goals, open) {
  return h(
    "ul.rows",
    goals.map((goal) => h("li", goalRow(goal, open))),
  );
}

/** @param {Cockpit.GoalSummary} goalSummary @param {string[]} remarks */
export function titleAndLine({ title, line, progress }, remarks = []) {
  return h(
    "span.grow",
    h(progress ? "strong.detail" : "span.detail", { dir: "auto" }, title),
    goalLine({ title, line }),
    progress?.assumed && h("span.small.goal-remark", assumedShare(progress)),
    remarks.map((remark) => remark && h("span.small.goal-remark", remark)),
  );
}

/**
 * Warns of prerequisites outside the focus, which are unmastered but lock nothing (rule 32).
 * @param {Cockpit.Foundations} foundations @param {Open} open
 */
export function openFoundations(foundations, open) {
  if (!foundations) return null;
  const { goals, hasMore } = foundations;
  const text = t(hasMore ? "foundations_first" : "foundations", { count: goals.length });
  return h("section.stack.tight.foundations", note("plain", text), goalRows(goals, open));
}

/** @param {Cockpit.GoalSummary} goalSummary */
export function kindTag({ kind }) {
  return ["memory", "exam"].includes(kind) && h("span.tag", t(`kind_${kind}`));
}

/** @param {Cockpit.Count} count */
export function tally({ mastered, total }) {
  return h("span.tally", `${number(mastered)}/${number(total)}`);
}

/** @param {Cockpit.Count} count */
export function assumedShare({ assumed }) {
  return assumed && t("assumed_share", { count: assumed });
}

/** @param {Cockpit.Count} count */
export function meter({ mastered, total, assumed = 0 }) {
  /** @param {number} count */
  const share = (count) => (total ? count / total : 0);
  return h("span.meter", { "--share": share(mastered), "--shown": share(mastered - assumed) });
}

/** @param {Set<string>} statuses */
export function legend(statuses) {
  /** @param {string} status */
  const item = (status) => h("li", h(`i.tile.${status}`), t(`status_${status}`));
  return h("ul.legend", STATUSES.filter((each) => statuses.has(each)).map(item));
}
