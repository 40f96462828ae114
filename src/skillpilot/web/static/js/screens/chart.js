// Mastered goals over time.

import { h, svg } from "../dom.js";
import { day, t } from "../texts.js";

const DAY = 86_400_000;
const SHORTEST_SPAN = 7 * DAY;

export function chart({ today, days }) {
  if (!days.length) return h("p.muted", t("history_empty"));
  const end = Date.parse(today);
  const start = Math.min(Date.parse(days[0].day) - DAY, end - SHORTEST_SPAN);
  const count = days.at(-1).mastered;
  const top = 2 * Math.ceil(count / 2);
  const place = ([time, mastered]) =>
    `${(100 * (time - start)) / (end - start)},${100 - (100 * mastered) / top}`;
  const line = [[start, 0], ...corners(days), [end, count]].map(place).join(" ");
  return h(
    ".chart",
    { role: "img", "aria-label": t("history_summary", { count, since: day(days[0].day) }) },
    h(
      ".y-axis",
      [top, top / 2, 0].map((value) => h("span", value)),
    ),
    plot(line),
    h(".x-axis", h("span", day(start)), h("span", t("today"))),
  );
}

/** The line stays level until the day before a gain. */
function corners(days) {
  return days.flatMap((each, index) => [
    [Date.parse(each.day) - DAY, days[index - 1]?.mastered ?? 0],
    [Date.parse(each.day), each.mastered],
  ]);
}

function plot(line) {
  return svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path.grid", { d: "M0 0H100M0 50H100M0 100H100" }),
    svg("polygon.fill", { points: `${line} 100,100` }),
    svg("polyline.line", { points: line }),
  );
}
