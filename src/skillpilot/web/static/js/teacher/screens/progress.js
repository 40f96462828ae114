// A class's progress in one topic: the heat map, the exams, and both as files.

import { button, download, note } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { redraw } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { goalLine } from "../../shared/screens/goal-line.js";
import { omitted, quoted } from "../../shared/screens/lists.js";
import { addressOf } from "../address.js";
import { call } from "../api.js";
import { assignTopics } from "./assign.js";
import { examRow, unmarkedRow } from "./exams.js";
import { heatMap } from "./heat-map.js";
import { emptyClass } from "./help.js";
import { missedCard } from "./missed.js";
import { foldedList, titleRow } from "./parts.js";
import { legend } from "./tallies.js";

const EXAMS_AT_FIRST = 12;
const LONGEST_IN_NAME = 60;
/** @type {Record<string, (a: Classroom.PupilProgress, b: Classroom.PupilProgress) => number>} */
const ORDERS = {
  name: () => 0,
  need: (a, b) => a.total.shown - b.total.shown || b.total.notYet - a.total.notYet,
};
let order = "name";

/** @param {Classroom.SchoolClass} schoolClass @param {Classroom.Progress} progress */
export function progressTab(schoolClass, progress) {
  if (!progress.pupils.length) return emptyClass(schoolClass);
  return [
    topicCard(schoolClass, progress),
    note("plain", progress.note),
    missedCard(progress, csvButton(schoolClass, progress, "exercises")),
    examCard(schoolClass, progress),
  ];
}

/** @param {Classroom.SchoolClass} schoolClass @param {Classroom.Progress} progress */
function topicCard(schoolClass, progress) {
  const { classId } = schoolClass;
  const { topic, path } = progress.opened;
  const title = h("h2", { tabindex: -1, "data-key": "opened-topic" }, quoted(topic.title));
  const hint = topic.kind === "topic" && h("p.muted.small", t("titles_hint"));
  const assign = () => assignTopics(classId, progress.today, [topic]);
  return h(
    "section.card.heat-card",
    titleRow(
      h("", path.length > 0 && trail(classId, path), title, goalLine(topic)),
      orders(),
      button("button", [icon("calendar"), t("assign_this")], assign, { "data-key": "assign" }),
    ),
    pages(classId, progress.opened),
    heatMap(classId, progress, [...progress.pupils].sort(ORDERS[order])),
    titleRow(
      h("", hint),
      csvButton(schoolClass, progress, "pupils"),
      topic.kind === "topic" && csvButton(schoolClass, progress, "goals"),
    ),
    legend(progress.opened.parts),
  );
}

/** @param {string} classId @param {Classroom.CourseEntry[]} path */
function trail(classId, path) {
  /** @param {Classroom.CourseEntry} courseEntry */
  const step = ({ goalId, title }) =>
    h("li", h("a", { href: addressOf("progress", classId, { topicId: goalId }) }, quoted(title)));
  return h("ol.trail", { "aria-label": t("topics_above") }, path.map(step));
}

function orders() {
  /** @param {string} name */
  const chip = (name) => {
    const choose = () => {
      order = name;
      redraw();
    };
    const attributes = { "aria-pressed": name === order, "data-key": `order-${name}` };
    return button("chip", t(`order_${name}`), choose, attributes);
  };
  const attributes = { role: "group", "aria-label": t("order") };
  return h(".actions.chips", attributes, Object.keys(ORDERS).map(chip));
}

/** @param {string} classId @param {Classroom.OpenedTopic} openedTopic */
function pages(classId, { topic, page, pages }) {
  /** @param {number} to @param {Child} label */
  const link = (to, label) =>
    to >= 1 &&
    to <= pages &&
    h(
      "a.quiet",
      { href: addressOf("progress", classId, { topicId: topic.goalId, page: to }) },
      label,
    );
  const here = h("span.muted.small", t("page_of", { page, pages }));
  return (
    pages > 1 &&
    h(".actions", link(page - 1, t("page_before")), here, link(page + 1, t("page_next")))
  );
}

/** @param {Classroom.SchoolClass} schoolClass @param {Classroom.Progress} progress */
function examCard(schoolClass, progress) {
  const { exams, examsOmitted, unmarkedExams = [], pupils } = progress;
  const nicknames = new Map(pupils.map((each) => [each.pupilId, each.nickname]));
  const all = [...unmarkedExams, ...exams];
  /** @param {Classroom.UnmarkedExam | Classroom.ExamAttempt} exam */
  const row = (exam) => {
    const nickname = nicknames.get(exam.pupilId);
    return "passed" in exam ? examRow(exam, nickname) : unmarkedRow(exam, nickname);
  };
  return h(
    "section.card",
    titleRow(
      h("h2", t("exams_title")),
      exams.length > 0 && csvButton(schoolClass, progress, "exams"),
    ),
    all.length
      ? foldedList("exams", EXAMS_AT_FIRST, "rows", all, row)
      : h("p.muted", t("no_exams")),
    omitted(examsOmitted),
    exams.some((each) => each.isRetake) && h("p.muted.small", t("retake_hint")),
    exams.some((each) => each.receipt) && h("p.muted.small", t("receipt_hint")),
  );
}

/**
 * @param {Classroom.SchoolClass} schoolClass @param {Classroom.Progress} progress
 * @param {"pupils" | "goals" | "exams" | "exercises"} table
 */
function csvButton({ classId, name }, { opened, today }, table) {
  const save = async () => {
    const query = { topicId: opened.topic.goalId, page: String(opened.page), table };
    const page = table === "pupils" && opened.pages > 1 ? ` ${opened.page}` : "";
    const topic = opened.topic.title.slice(0, LONGEST_IN_NAME) + page;
    download(
      t(`csv_name_${table}`, { name, topic, today }),
      await call("downloadProgress", { classId, ...query }, { as: "blob" }),
    );
  };
  return button("button", [icon("download"), t(`csv_${table}`)], save, {
    "data-key": `csv-${table}`,
  });
}
