// What both the join screen and the list of classes show of a class.

import { field } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { t } from "../../shared/texts.js";

/** @param {{ course?: Cockpit.ClassCourse }} schoolClass */
export function courseOf({ course }) {
  if (!course) return t("class_unavailable");
  return [course.curriculum.title, course.answers.join(", ")].filter(Boolean).join(" · ");
}

/**
 * A class that is named after one subject may still show its teacher the progress in many.
 * @param {{ course?: Cockpit.ClassCourse }} schoolClass
 */
export function subjectsNote({ course }) {
  const subjects = course?.subjects?.join(", ");
  return subjects && h("p.muted.small", t("class_subjects", { subjects }));
}

/** @param {Cockpit.Disclosure} disclosure @param {string} tag */
export function disclosureLists({ teacherSees, teacherNeverSees }, tag) {
  /** @param {string} key @param {string[]} lines */
  const list = (key, lines) =>
    h(
      ".stack.tight",
      h(tag, t(key)),
      h(
        "ul.bulleted",
        lines.map((line) => h("li", line)),
      ),
    );
  return [list("teacher_sees", teacherSees), list("teacher_never_sees", teacherNeverSees)];
}

/** @param {Attributes} [attributes] */
export function nicknameField(attributes) {
  // Without autocomplete, the next pupil at this computer is not offered the name.
  const input = { name: "nickname", maxlength: 30, autocomplete: "off", "data-key": "nickname" };
  return [
    field(t("nickname"), { ...input, ...attributes }),
    h("p.muted.small", t("nickname_hint")),
  ];
}

/** @param {Cockpit.CourseFit} courseFit */
export function switchEffects({ leftCurriculum, changedAnswers, addedScope }) {
  /** @param {string[]} chosen */
  const labels = (chosen) => chosen.join(", ") || t("no_choice");
  /** @param {Cockpit.ChangedAnswer} changedAnswer */
  const answer = ({ question, before, after }) =>
    t("switch_answer", { question, before: labels(before), after: labels(after) });
  const lines = [
    leftCurriculum && t("switch_leaves", { title: leftCurriculum }),
    ...changedAnswers.map(answer),
    addedScope && t("switch_scope", { title: addedScope }),
  ];
  return h(
    "ul.bulleted",
    lines.filter(Boolean).map((line) => h("li", line)),
  );
}
