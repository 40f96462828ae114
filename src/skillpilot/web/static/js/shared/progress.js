// How far a learner has come, and how a lesson has ended.

import { heading } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./texts.js";

/** @type {Record<string, string>} */
const SYMBOLS = { checked: "checked", shown: "checked", placed: "placement", missed: "again" };

/** @param {Cockpit.Count} count */
export function meter({ mastered, total, assumed = 0 }) {
  /** @param {number} count */
  const share = (count) => (total ? count / total : 0);
  return h("span.meter", { "--share": share(mastered), "--shown": share(mastered - assumed) });
}

/** The picture of something done. A star comes with confetti. @param {string} symbol */
export function medal(symbol) {
  const confetti =
    symbol === "checked" && Array.from({ length: 14 }, (_, n) => h("i", { "--n": n }));
  return h(`.medal.${symbol}`, icon(symbol), confetti);
}

/** @param {Partial<Cockpit.ExerciseProgress>} outcome @param {Cockpit.GoalSummary} goal */
export function outcomeBanner(outcome, goal) {
  const kind = kindOfOutcome(outcome, goal);
  const values = { title: goal.title, count: outcome.ended?.credited ?? 0 };
  return h(
    ".stack.outcome",
    medal(SYMBOLS[kind] ?? "mastered"),
    heading(t(`outcome_${kind}_title`)),
    h("p.lead", t(`outcome_${kind}_text`, values)),
  );
}

/** @param {Partial<Cockpit.ExerciseProgress>} outcome @param {Cockpit.GoalSummary} goal */
export function kindOfOutcome({ reached, ended }, { kind }) {
  if (ended?.purpose === "placement") return ended.credited ? "placed" : "unplaced";
  if (kind === "topic") return ended ? "rehearsed" : "over";
  return reached ?? (ended ? (ended.passed ? "passed" : "missed") : "over");
}
