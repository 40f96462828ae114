// One class: its name, its tabs, and the screen under them.

import { heading } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { t } from "../../shared/texts.js";
import { quoted } from "../../shared/screens/lists.js";
import { addressOf, CLASS_SCREENS } from "../address.js";
import { assignmentsTab } from "./assignments.js";
import { examTermsCard } from "./exam-terms.js";
import { helpTab } from "./help.js";
import { failureCard } from "./parts.js";
import { progressTab } from "./progress.js";
import { pupilsTab } from "./pupils.js";

/** @type {Record<string, (schoolClass: Classroom.SchoolClass, data: ScreenData) => Child>} */
const TABS = {
  help: (schoolClass, { progress }) => helpTab(schoolClass, progress),
  progress: (schoolClass, { progress }) => progressTab(schoolClass, progress),
  assignments: (schoolClass, { assignmentList, examList }) => [
    assignmentsTab(schoolClass, assignmentList),
    examTermsCard(schoolClass.classId, examList),
  ],
  pupils: pupilsTab,
};

/** @param {TeacherView} teacherView */
export function classScreen({ schoolClass, data, failure, place }) {
  const { name, curriculumTitle, choices, classId } = schoolClass;
  const course = [curriculumTitle ?? t("curriculum_missing"), ...choices].join(" · ");
  const tabs = CLASS_SCREENS.map((screen) => tab(screen, classId, place));
  return [
    h(
      ".class-top",
      h("", heading(quoted(name)), h("p.muted.small", course)),
      h(".class-tabs", { role: "navigation", "aria-label": t("class_navigation") }, tabs),
    ),
    failure ? failureCard(failure) : TABS[place.screen](schoolClass, data),
  ];
}

/** @param {string} screen @param {string} classId @param {Place} place */
function tab(screen, classId, place) {
  const attributes = {
    href: addressOf(screen, classId),
    "aria-current": screen === place.screen ? "page" : null,
    "data-key": `class-${screen}`,
  };
  return h("a", attributes, t(`class_tab_${screen}`));
}
