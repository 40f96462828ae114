// Pupils by the parts of one topic, as a table.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { state } from "../../shared/state.js";
import { number, percent, t } from "../../shared/texts.js";
import { quoted } from "../../shared/screens/lists.js";
import { addressOf } from "../address.js";
import { openPupil } from "./pupil.js";
import { inWords, kindName, kindOfGoal, KINDS, kindsIn, shadeOf, sign } from "./tallies.js";

/**
 * From `SEVERAL` columns on, titles stand upright on a phone. From `CROWDED` on, those of the
 * totals do on any screen, and from `MANY` on, all do.
 */
const [SEVERAL, CROWDED, MANY] = [3, 5, 8];
/**
 * The scroll position and whether the table fits, so that a redraw does not move it.
 * @type {ScrollToOptions & { hash?: string, fits?: boolean }}
 */
let view = {};

/**
 * @param {string} classId @param {Classroom.Progress} progress
 * @param {Classroom.PupilProgress[]} pupils
 */
export function heatMap(classId, progress, pupils) {
  const { topic, parts } = progress.opened;
  const isOneGoal = topic.kind !== "topic";
  const totals = isOneGoal ? [] : KINDS;
  const columns = isOneGoal
    ? h("th", { scope: "col" }, t(`part_${topic.kind}`))
    : parts.map((part) => partHeader(classId, part));
  const styles = [
    isOneGoal ? "one-goal" : "of-topic",
    parts.length >= SEVERAL && "several",
    parts.length >= CROWDED && "crowded",
    parts.length >= MANY && "many",
  ];
  const table = h(
    ["table.heat-map", ...styles.filter(Boolean)].join("."),
    { "--parts": parts.length, "--pupils": pupils.length },
    h(
      "caption.unseen",
      t("heat_map_of", { title: topic.title }),
      " ",
      !isOneGoal && t("totals_hint"),
    ),
    h(
      "thead",
      h("tr", h("th.who", { scope: "col" }, t("pupil")), columns, totals.map(totalHeader)),
    ),
    h(
      "tbody",
      classRow(progress, totals),
      pupils.map((pupil) => pupilRow(pupil, progress, totals)),
    ),
  );
  return scroller(table);
}

/**
 * A table that fits scrolls with the page, and a wider one in a box of its own.
 * @param {HTMLElement} table
 */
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

/** @param {string} classId @param {Classroom.CourseEntry} courseEntry */
function partHeader(classId, { goalId, title, line, kind, goals }) {
  const href = addressOf("progress", classId, { topicId: goalId });
  const link = h(
    "a.title",
    { href, title: [title, line].filter(Boolean).join("\n") },
    quoted(title),
  );
  const size = kind === "topic" ? t("goal_count", { count: goals }) : t(`part_${kind}`);
  return h("th.part", { scope: "col" }, link, h("span.size", kind !== "tutor" && size));
}

/** @param {Kind} kind */
function totalHeader(kind) {
  return h("th.total", { scope: "col" }, h("span.title", kindName(kind)), sign(kind));
}

/** @param {Classroom.Progress} progress @param {Kind[]} totals */
function classRow({ opened, pupils }, totals) {
  /** @param {(pupil: Classroom.PupilProgress) => number} countOf */
  const sum = (countOf) => pupils.reduce((total, pupil) => total + countOf(pupil), 0);
  /** @param {Classroom.CourseEntry} courseEntry @param {number} index */
  const share = ({ goals }, index) => {
    /** @param {Kind} kind */
    const of = (kind) => sum((pupil) => pupil.cells[index][kind]);
    /** @param {Kind} kind */
    const part = (kind) => percent({ mastered: of(kind), total: goals * pupils.length });
    /** @param {Kind} kind */
    const mark = (kind) => h("span", sign(kind), h("span.unseen", kindName(kind)), part(kind));
    /** @param {Kind} kind */
    const isOnePercent = (kind) => 100 * of(kind) >= goals * pupils.length;
    const marks = /** @type {Kind[]} */ (["assumed", "imported"]).filter(isOnePercent).map(mark);
    return h("td", part("shown"), marks.length > 0 && h("span.marks.stacked", marks));
  };
  return h(
    "tr.whole-class",
    h("th.who", { scope: "row" }, t("whole_class")),
    opened.parts.map(share),
    totals.map((kind) => h("td.total", number(sum((pupil) => pupil.total[kind])))),
  );
}

/**
 * @param {Classroom.PupilProgress} pupil @param {Classroom.Progress} progress
 * @param {Kind[]} totals
 */
function pupilRow(pupil, progress, totals) {
  const mark = pupil.recoveredOn && [icon("key"), h("span.unseen", t("recovered"))];
  const name = button("name", [quoted(pupil.nickname), mark], () => openPupil(pupil, progress), {
    title: pupil.nickname,
    "data-key": pupil.pupilId,
  });
  return h(
    "tr",
    h("th.who", { scope: "row" }, name),
    progress.opened.parts.map(({ goals }, index) => cell(pupil.cells[index], goals)),
    totals.map((kind) =>
      h(`td.total${pupil.total[kind] ? "" : ".none"}`, number(pupil.total[kind])),
    ),
  );
}

/** @param {Classroom.Tally} tally @param {number} goals */
function cell(tally, goals) {
  const words = inWords(tally, goals);
  const [style, content] = goals === 1 ? ofGoal(tally) : ofTopic(tally, goals);
  const placed = tally.placement && h("span.marks", icon("placement"));
  const picture = h("span.cell", { "aria-hidden": true }, content, placed);
  return h(`td.${style}`, { title: words }, picture, h("span.unseen", words));
}

/** @param {Classroom.Tally} tally */
function ofGoal(tally) {
  const kind = kindOfGoal(tally);
  const cards = tally.cards && figure(tally.cards.known, tally.cards.total);
  return kind ? [`single.${kind}`, [sign(kind), cards]] : ["shade-0.untried", cards ?? "·"];
}

/** @param {Classroom.Tally} tally @param {number} goals */
function ofTopic(tally, goals) {
  const marks = /** @type {const} */ (["checked", ...kindsIn(tally)])
    .filter((kind) => kind !== "shown" && tally[kind])
    .map((kind) => h(`span.${kind}`, sign(kind), number(tally[kind])));
  return [
    `shade-${shadeOf(tally.shown, goals)}`,
    [figure(tally.shown, goals), marks.length > 0 && h("span.marks", marks)],
  ];
}

/** @param {number} count @param {number} total */
function figure(count, total) {
  return h("span", h("strong", number(count)), h("span.of", `/${number(total)}`));
}
