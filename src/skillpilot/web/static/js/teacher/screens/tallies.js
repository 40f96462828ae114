// How a pupil's count of goals looks and reads. Each kind has a sign, so none needs its colour.

import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { day, number, t } from "../../shared/texts.js";

/** @type {Kind[]} */
export const KINDS = ["shown", "assumed", "imported", "notYet"];
const SHADES = 4;

/** @param {string} kind */
export function sign(kind) {
  return icon({ shown: "mastered", checked: "shield" }[kind] ?? kind);
}

/** @param {string} kind */
export function kindName(kind) {
  return t(`tally_${kind}`);
}

/**
 * From 0 to 4. Only nothing is 0, and only everything is 4.
 * @param {number} shown @param {number} goals
 */
export function shadeOf(shown, goals) {
  if (!shown) return 0;
  return shown === goals ? SHADES : Math.ceil((shown / goals) * (SHADES - 1));
}

/** @param {Partial<Classroom.Tally>} tally */
export function kindsIn(tally) {
  return KINDS.filter((kind) => tally[kind]);
}

/** @param {Classroom.Tally} tally @param {number} goals */
export function inWords(tally, goals) {
  return [...goalsInWords(tally, goals), ...details(tally)].join(". ");
}

/** @param {Classroom.Tally} tally @param {number} goals */
function goalsInWords(tally, goals) {
  if (goals === 1) return [kindName(kindOfGoal(tally) ?? (tally.cards ? "begun" : "open"))];
  const shown = t("shown_of_goals", { shown: tally.shown, goals });
  return [shown, ...checkedInWords(tally), ...otherKinds(tally)];
}

/** @param {Classroom.Tally} tally */
export function kindOfGoal(tally) {
  return tally.checked ? "checked" : kindsIn(tally)[0];
}

/**
 * The checked goals are among the shown ones.
 * @param {Classroom.Tally} tally
 */
export function checkedInWords({ checked }) {
  return checked ? [t("of_which_checked", { checked })] : [];
}

/**
 * Names each count of goals or pupils that is not about having shown something.
 * @param {Partial<Classroom.Tally>} tally
 */
export function otherKinds(tally) {
  return kindsIn(tally)
    .filter((kind) => kind !== "shown")
    .map((kind) => `${kindName(kind)}: ${number(tally[kind])}`);
}

/**
 * What the counts of goals leave out: single cards, and the answers in placements.
 * @param {Classroom.Tally} tally
 */
export function details({ cards, placement }) {
  const placed = placement && (placement.right + placement.wrong ? "placed" : "placed_once");
  return [
    cards &&
      t(cards.imported ? "cards_imported" : "cards_known", {
        total: cards.total,
        known: cards.known,
        begun: cards.begun,
        imported: cards.imported,
      }),
    placed &&
      t(placed, { right: placement.right, wrong: placement.wrong, date: day(placement.lastOn) }),
  ].filter(Boolean);
}

/**
 * A goal's sign on its colour. No kind means that it is untried.
 * @param {string} kind
 */
export function badge(kind) {
  return h(`span.sign.${kind ?? "open"}`, { "aria-hidden": true }, kind ? sign(kind) : "·");
}

/** @param {Classroom.CourseEntry[]} parts */
export function legend(parts) {
  const shades = Array.from({ length: SHADES + 1 }, (_, shade) => h(`i.shade-${shade}`));
  /** @param {string} kind */
  const item = (kind) =>
    h("li", badge(kind), h("span", h("strong", kindName(kind)), " ", t(`meaning_${kind}`)));
  const hasFigures = parts.some(({ goals }) => goals !== 1);
  const figures = hasFigures && h("li", h("span.ramp", shades), t("meaning_cell"));
  const cards = parts.some(({ kind }) => kind === "memory") && h("li", t("meaning_cards"));
  const placed = h("li", h("span.sign", icon("placement")), t("meaning_placement"));
  return h("ul.heat-legend", figures, ["checked", ...KINDS].map(item), placed, cards);
}
