// Mastered goals over time.

import { h, svg } from "../../shared/dom.js";
import { day, t } from "../../shared/texts.js";

const DAY = 86_400_000;
const SHORTEST_SPAN = 7 * DAY;

/** @param {Cockpit.History} history */
export function chart({ today, days }) {
  if (!days.length) return h("p.muted", t("history_empty"));
  const end = Date.parse(today);
  const start = Math.min(Date.parse(days[0].day) - DAY, end - SHORTEST_SPAN);
  const { mastered: count, assumed } = days.at(-1);
  const top = 2 * Math.ceil(count / 2);
  /** @param {number[]} point */
  const place = ([time, mastered]) =>
    `${(100 * (time - start)) / (end - start)},${100 - (100 * mastered) / top}`;
  /** @param {Cockpit.HistoryDay[]} series */
  const line = (series) =>
    [[start, 0], ...corners(series), [end, series.at(-1).mastered]].map(place).join(" ");
  const shown = days.map((each) => ({ ...each, mastered: each.mastered - (each.assumed ?? 0) }));
  const picture = h(
    ".chart",
    { role: "img", "aria-label": t("history_summary", { count, since: day(days[0].day) }) },
    h(
      ".y-axis",
      [top, top / 2, 0].map((value) => h("span", value)),
    ),
    plot(line(shown), assumed && line(days)),
    h(".x-axis", h("span", day(start)), h("span", t("today"))),
  );
  return [picture, assumed && h("p.muted.small", t("history_assumed", { count: assumed }))];
}

/**
 * The line stays level until the day before a gain.
 * @param {Cockpit.HistoryDay[]} days
 */
function corners(days) {
  return days.flatMap((each, index) => [
    [Date.parse(each.day) - DAY, days[index - 1]?.mastered ?? 0],
    [Date.parse(each.day), each.mastered],
  ]);
}

/** @param {string} line @param {string} withAssumed */
function plot(line, withAssumed) {
  return svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path.grid", { d: "M0 0H100M0 50H100M0 100H100" }),
    svg("polygon.fill", { points: `${line} 100,100` }),
    withAssumed && svg("polyline.line.assumed", { points: withAssumed }),
    svg("polyline.line", { points: line }),
  );
}
