// How a goal and its status look, wherever they appear.

import { button, note } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { meter } from "../../shared/progress.js";
import { state } from "../../shared/state.js";
import { number, t } from "../../shared/texts.js";
import { tint } from "../../shared/tint.js";
import { goalLine } from "../../shared/screens/goal-line.js";
import { shownCurriculum } from "../api.js";

const MAX_BEADS = 30;
const MAX_QUERY_LENGTH = 200;
const TYPING_PAUSE = 200;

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
export function statusOf({ status, assumed, checked }) {
  return assumed ? "assumed" : checked ? "checked" : status;
}

/** The attributes that give a `.tinted` element the colour of a goal's subject. @param {Cockpit.GoalSummary} [goal] */
export function tintOf(goal) {
  return tint(shownCurriculum(), goal?.subjectNumber);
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
  const attributes = { "data-key": `goal-${goal.goalId}`, ...tintOf(goal) };
  return button("row.tinted", content, () => open(goal.goalId), attributes);
}

/** @param {Cockpit.GoalSummary[]} goals @param {Open} open */
export function goalRows(goals, open) {
  return h(
    "ul.rows",
    goals.map((goal) => h("li", goalRow(goal, open))),
  );
}

/** @param {Cockpit.GoalSummary} goalSummary @param {string[]} remarks */
function titleAndLine({ title, line, progress }, remarks = []) {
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
function tally({ mastered, total }) {
  return h("span.tally", `${number(mastered)}/${number(total)}`);
}

/** @param {Cockpit.Count} count */
function assumedShare({ assumed }) {
  return assumed && t("assumed_share", { count: assumed });
}

/** @param {Cockpit.Count} count */
export function masteredLine(count) {
  const mastered = t("mastered_of", { mastered: count.mastered, total: count.total });
  return count.assumed ? `${mastered}, ${assumedShare(count)}` : mastered;
}

/** How far a topic has come: its title, its count and its beads. @param {Cockpit.GoalSummary} topic */
export function topicProgress(topic) {
  const { mastered, total } = topic.progress;
  const count = h("span.tally", t("count_of", { mastered, total }));
  const share = assumedShare(topic.progress);
  return h(
    "span.topic-progress.grow",
    h("strong", { dir: "auto" }, topic.title),
    h("span.so-far", beads(topic), count),
    share && h("span.muted.small", share),
  );
}

/** One bead for each goal. Those of a large topic melt into a bar. @param {Cockpit.GoalSummary} topic */
export function beads({ goalId, progress: { mastered, total, assumed = 0 } }) {
  const area = state.learner.course.areas.find(({ goal }) => goal.goalId === goalId);
  const runs = area?.tiles ?? [
    { status: "mastered", count: mastered - assumed },
    { status: "assumed", count: assumed },
    { status: "locked", count: total - mastered },
  ];
  if (total > MAX_BEADS) return meter({ mastered, total, assumed });
  const all = runs.map(({ status, count }) =>
    Array.from({ length: count }, () => h(`i.${status}`)),
  );
  return h("span.beads", all);
}

/**
 * `find` gets the words once the typing pauses, and `onType` at once.
 * @param {Attributes} attributes @param {(query: string) => unknown} find @param {(typed: string) => unknown} [onType]
 */
export function searchField(attributes, find, onType) {
  /** @type {number} */
  let timer;
  /** @param {Parameters<Listener>[0]} event */
  const oninput = ({ target }) => {
    onType?.(target.value);
    clearTimeout(timer);
    timer = setTimeout(() => find(target.value.trim()), TYPING_PAUSE);
  };
  const names = { "aria-label": t("search"), placeholder: t("search"), "data-key": "search" };
  const limits = { maxlength: MAX_QUERY_LENGTH, autocomplete: "off" };
  return h("input", { type: "search", oninput, ...names, ...limits, ...attributes });
}
