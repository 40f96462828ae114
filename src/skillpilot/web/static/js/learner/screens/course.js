// Changing curriculum, personalization and scope.

import { button, heading } from "../../shared/controls.js";
import { confirmThen } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { change, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { answerList } from "../../shared/screens/choice-rows.js";
import { labelsOf } from "../../shared/screens/setup-form.js";
import { call } from "../api.js";
import { switchCurriculum } from "./choices.js";
import { goalRow } from "./goal-parts.js";
import { openGoal } from "./goal.js";
import { ownCoursesLink } from "./own-courses.js";
import { changeAnswer } from "./setup-change.js";

export function courseScreen() {
  const { curriculum, scope } = state.learner.overview;
  return h(
    ".narrow.stack",
    heading(t("course_title")),
    h("p.muted", t("progress_stays")),
    h(
      "section.card",
      h(".split.wrapping", h("h2", curriculum.title), switchCurriculum()),
      curriculum.description && h("p.muted", curriculum.description),
      h(".actions", ownCoursesLink()),
    ),
    scopeCard(curriculum, scope),
    answersCard(state.learner.form.questions),
  );
}

/** @param {Cockpit.CurriculumSummary} curriculumSummary @param {Cockpit.GoalSummary[]} scope */
function scopeCard({ curriculumId }, scope) {
  /** @param {Cockpit.GoalSummary} goal */
  const without = (goal) => scope.filter((each) => each !== goal).map((each) => each.goalId);
  /** @param {Cockpit.GoalSummary} goal */
  const drop = (goal) => () =>
    change(call("setScope", { body: { curriculumId, goalIds: without(goal) } }));
  /** @param {Cockpit.GoalSummary} goal */
  const remover = (goal) =>
    button("round", icon("close"), () => sayingWhatEnds(drop(goal)), {
      "aria-label": t("scope_remove", { title: goal.title }),
    });
  /** @param {Cockpit.GoalSummary} goal */
  const entry = (goal) => h("li.split", goalRow(goal, openGoal), scope.length > 1 && remover(goal));
  return h(
    "section.card",
    h(".split", h("h2", t("scope")), h("a.quiet", { href: "#map" }, t("scope_pick"))),
    h("p.muted", t("scope_hint")),
    h("ul.rows", scope.map(entry)),
  );
}

/** @param {Action} narrow */
function sayingWhatEnds(narrow) {
  const { activeGoal } = state.learner.overview;
  if (!activeGoal) return narrow();
  confirmThen("narrow_focus", narrow, { values: { title: activeGoal.title } });
}

/**
 * A curriculum without setup questions has optional filters, which are listed even while unset.
 * @param {Cockpit.FormQuestion[]} questions
 */
function answersCard(questions) {
  const shown = questions.map((each) => ({ ...each, chosen: labelsOf(each) }));
  return (
    shown.length > 0 && h("section.card", h("h2", t("answers")), answerList(shown, changeAnswer))
  );
}
