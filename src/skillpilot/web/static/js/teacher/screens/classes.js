// All of a teacher's classes.

import { button, heading } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/texts.js";
import { list, quoted } from "../../shared/screens/lists.js";
import { addressOf } from "../address.js";
import { openNewClass } from "./new-class.js";
import { blank, titleRow } from "./parts.js";

/** @param {TeacherView} teacherView */
export function classesScreen({ data }) {
  const { classes } = data.classList;
  const title = heading(t("classes_title"));
  const create = button("button.primary", [icon("plus"), t("class_new")], () => openNewClass(), {
    "data-key": "new-class",
  });
  if (classes.length) return [titleRow(title, create), list("tiles", classes, classCard)];
  const upload = h("a.button", { href: "#material" }, t("material_first"));
  return [title, blank("people", "no_classes", create, upload)];
}

/** @param {Classroom.ClassSummary} classSummary */
function classCard({ classId, name, curriculumTitle, pupilCount, isJoiningOpen }) {
  return h(
    "li",
    h(
      "a.card.area",
      { href: addressOf("help", classId), "data-key": classId },
      h("h2", quoted(name)),
      h("p.muted.grow", curriculumTitle ?? t("curriculum_missing")),
      h(
        ".split.wrapping",
        h("span.status", icon("people"), t("pupil_count", { count: pupilCount })),
        h("span.tag", t(isJoiningOpen ? "joining_open" : "joining_closed")),
      ),
    ),
  );
}
