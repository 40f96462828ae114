// The steps to the first lesson: curriculum, the plan's questions, scope.

import { api } from "../api.js";
import { button, heading, note } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { change, state } from "../state.js";
import { t } from "../texts.js";
import { answerList, choice, curriculumChoices, switchCurriculum } from "./choices.js";

const STEPS = ["step_curriculum", "step_questions", "step_scope"];

export function setupScreen() {
  const { overview } = state.learner;
  const [step, content] = {
    choosing_curriculum: [0, curriculumStep],
    flow_invalid: [1, deadEnd],
    personalizing: [1, questionStep],
    nothing_visible: [1, deadEnd],
    choosing_scope: [2, scopeStep],
  }[overview.phase];
  return h(".narrow.stack", steps(step), content(overview), step > 0 && settled(overview));
}

/** Differs from one step or question to the next. */
export function setupStep() {
  const { phase, curriculum, questions } = state.learner.overview;
  return [phase, curriculum?.curriculumId, questions.findIndex((each) => each.isCurrent)].join();
}

function steps(current) {
  const item = (key, number) =>
    h(
      number <= current ? "li.reached" : "li",
      { "aria-current": number === current && "step" },
      t(key),
    );
  return h("ol.steps", STEPS.map(item));
}

function curriculumStep() {
  const canImport = state.learner.account.canImport;
  return [
    heading(t("choose_curriculum")),
    curriculumChoices(),
    canImport && h("a.quiet", { href: "#account" }, t("have_export")),
  ];
}

function questionStep({ questions }) {
  const question = questions.find((each) => each.isCurrent);
  const { chosen, completeOptionId, maximum } = question;
  const answer = (optionId) => () => change(api.personalize(optionId));
  const ending = t(chosen.length ? "continue" : "skip");
  return [
    question.subject && h("p.eyebrow", question.subject),
    heading(question.label),
    maximum > 1 && h("p.muted", t("choose_up_to", { count: maximum })),
    h(
      "ul.choices",
      chosen.map((label) => h("li.choice.chosen", h("strong.grow", label), icon("mastered"))),
      question.options.map(({ optionId, label }) => choice(label, null, answer(optionId))),
    ),
    completeOptionId && button("button.primary.ending", ending, answer(completeOptionId)),
  ];
}

function scopeStep({ scopeOptions }) {
  const area = ({ goalId, title, progress }) =>
    choice(title, progress && t("goals", { count: progress.total }), () =>
      change(api.setScope([goalId])),
    );
  return [
    heading(t("choose_scope")),
    h("p.muted", t("scope_hint")),
    h("ul.choices", scopeOptions.map(area)),
  ];
}

function deadEnd({ phase, flowFault }) {
  return [
    heading(t(`${phase}_title`)),
    note("plain", h("p", t(`${phase}_text`)), h("p", flowFault)),
  ];
}

function settled({ curriculum, questions, phase }) {
  const shown = questions.filter((each) => each.isAnswered || phase === "nothing_visible");
  return h(
    "section.settled.stack.tight",
    h(".split.wrapping", h("h2", curriculum.title), switchCurriculum()),
    answerList(shown),
  );
}
