// How a pupil's count of goals looks and reads. Each kind has a sign, so none needs its colour.

import { h } from "../../dom.js";
import { icon } from "../../icons.js";
import { number, t } from "../../texts.js";

export const KINDS = ["shown", "assumed", "imported", "notYet"];
const SHADES = 4;

export function masteredIn({ shown, assumed, imported }) {
  return shown + assumed + imported;
}

export function sign(kind) {
  return icon(kind === "shown" ? "mastered" : kind);
}

export function kindName(kind) {
  return t(`tally_${kind}`);
}

/** From 0 to 4. Only nothing is 0, and only everything is 4. */
export function shadeOf(mastered, goals) {
  if (!mastered) return 0;
  return mastered === goals ? SHADES : Math.ceil((mastered / goals) * (SHADES - 1));
}

export function kindsIn(tally) {
  return KINDS.filter((kind) => tally[kind]);
}

export function inWords(tally, goals) {
  const kinds = kindsIn(tally);
  if (goals === 1) return kindName(kinds[0] ?? "open");
  const parts = kinds.map((kind) => `${kindName(kind)}: ${number(tally[kind])}`);
  return [t("mastered_of_goals", { mastered: masteredIn(tally), goals }), ...parts].join(". ");
}

/** A goal's sign on its colour. No kind means that it is untried. */
export function badge(kind) {
  return h(`span.sign.${kind ?? "open"}`, { "aria-hidden": true }, kind ? sign(kind) : "·");
}

export function legend(parts) {
  const shades = Array.from({ length: SHADES + 1 }, (_, shade) => h(`i.shade-${shade}`));
  const item = (kind) =>
    h("li", badge(kind), h("span", h("strong", kindName(kind)), " ", t(`meaning_${kind}`)));
  const hasFigures = parts.some(({ goals }) => goals !== 1);
  const figures = hasFigures && h("li", h("span.ramp", shades), t("meaning_cell"));
  return h("ul.heat-legend", figures, KINDS.map(item));
}
