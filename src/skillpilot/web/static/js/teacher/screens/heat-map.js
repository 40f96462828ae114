// Pupils by the parts of one topic, as a table.

import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { state } from "../../state.js";
import { number, percent, t } from "../../texts.js";
import { addressOf } from "../address.js";
import { quoted } from "./parts.js";
import { openPupil } from "./pupil.js";
import { inWords, kindName, KINDS, kindsIn, masteredIn, shadeOf, sign } from "./tallies.js";

/** From so many columns on, their titles stand upright on a phone, and on any screen. */
const [SEVERAL, MANY] = [3, 9];
/** Fresh figures draw the table anew, which must not move it. */
let view = {};

export function heatMap(classId, progress, pupils) {
  const { topic, parts } = progress.opened;
  const columns = parts.map((part) => partHeader(classId, part, part.goalId === topic.goalId));
  const totals = KINDS.map((kind, index) =>
    h(
      `th.total${index ? "" : ".first"}`,
      { scope: "col" },
      h("span.title", kindName(kind)),
      sign(kind),
    ),
  );
  const width = `${parts.length >= SEVERAL ? ".several" : ""}${parts.length >= MANY ? ".many" : ""}`;
  const table = h(
    `table.heat-map${width}`,
    { "--parts": parts.length },
    h("caption.unseen", t("heat_map_of", { title: topic.title })),
    h("thead", h("tr", h("th.who", { scope: "col" }, t("pupil")), columns, totals)),
    h(
      "tbody",
      classRow(progress),
      pupils.map((pupil) => pupilRow(pupil, progress)),
    ),
  );
  return scroller(table);
}

/** A table that fits scrolls with the page, and a wider one in a box of its own. */
function scroller(table) {
  const { hash } = state.teacher;
  if (view.hash !== hash) view = { hash };
  const onscroll = () => Object.assign(view, { left: box.scrollLeft, top: box.scrollTop });
  const attributes = { tabindex: 0, role: "region", "aria-label": t("heat_map"), onscroll };
  const box = h(
    `.heat-scroller${view.fits ? ".fits" : ""}`,
    { ...attributes, "data-key": "heat-map" },
    table,
  );
  const hint = h("p.muted.small.sideways", t("scroll_sideways"));
  const sizes = new ResizeObserver(() => {
    if (!box.isConnected) return sizes.disconnect();
    view.fits = table.offsetWidth <= box.clientWidth;
    requestAnimationFrame(() => box.classList.toggle("fits", view.fits));
  });
  sizes.observe(box);
  queueMicrotask(() => box.scrollTo(view));
  return [box, hint];
}

function partHeader(classId, { goalId, title, kind, goals }, isOpened) {
  const href = addressOf("progress", classId, { topicId: goalId });
  const name = isOpened
    ? h("span.title", quoted(title))
    : h("a.title", { href, title }, quoted(title));
  const size = kind === "topic" ? t("goal_count", { count: goals }) : t(`part_${kind}`);
  return h("th.part", { scope: "col" }, name, h("span.size", kind !== "tutor" && size));
}

function classRow({ opened, pupils }) {
  const sum = (countOf) => pupils.reduce((total, pupil) => total + countOf(pupil), 0);
  const share = ({ goals }, index) => {
    const mastered = sum((pupil) => masteredIn(pupil.cells[index]));
    return h("td", percent({ mastered, total: goals * pupils.length }));
  };
  return h(
    "tr.whole-class",
    h("th.who", { scope: "row" }, t("whole_class")),
    opened.parts.map(share),
    KINDS.map((kind) => h("td.total", number(sum((pupil) => pupil.total[kind])))),
  );
}

function pupilRow(pupil, progress) {
  const name = button("name", quoted(pupil.nickname), () => openPupil(pupil, progress), {
    "data-key": pupil.pupilId,
  });
  return h(
    "tr",
    h("th.who", { scope: "row" }, name),
    progress.opened.parts.map(({ goals }, index) => cell(pupil.cells[index], goals)),
    KINDS.map((kind) =>
      h(`td.total${pupil.total[kind] ? "" : ".none"}`, number(pupil.total[kind])),
    ),
  );
}

function cell(tally, goals) {
  const words = inWords(tally, goals);
  const [style, content] = goals === 1 ? ofGoal(tally) : ofTopic(tally, goals);
  const picture = h("span.cell", { "aria-hidden": true }, content);
  return h(`td.${style}`, { title: words }, picture, h("span.unseen", words));
}

function ofGoal(tally) {
  const [kind] = kindsIn(tally);
  return kind ? [`single.${kind}`, sign(kind)] : ["shade-0", "·"];
}

function ofTopic(tally, goals) {
  const mastered = masteredIn(tally);
  const marks = kindsIn(tally)
    .filter((kind) => kind !== "shown")
    .map((kind) => h(`span.${kind}`, sign(kind), number(tally[kind])));
  const figure = h("span", h("strong", number(mastered)), `/${number(goals)}`);
  return [
    `shade-${shadeOf(mastered, goals)}`,
    [figure, marks.length > 0 && h("span.marks", marks)],
  ];
}
