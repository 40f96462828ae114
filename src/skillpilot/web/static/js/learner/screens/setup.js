// The steps to the first lesson: curriculum, the flow's questions, scope.
//
// The address names the page, so the browser's Back leads to the previous question. The answers
// are a draft, which is saved with the choice of the scope.

import { attempt } from "../../shared/actions.js";
import { button, heading, note } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { screenQuery } from "../../shared/fragment.js";
import { identity, isStaying } from "../../shared/identity.js";
import { Draft, FINISH } from "../../shared/setup-draft.js";
import { change, redraw, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { choice } from "../../shared/screens/choice-rows.js";
import { bar, draftedAnswers, questionForm } from "../../shared/screens/setup-form.js";
import { linkedGoal } from "../address.js";
import { call, previewSetup, shownCurriculum } from "../api.js";
import { beginStep, stepsLeft } from "../day-run.js";
import { curriculumChoices, switchCurriculum } from "./choices.js";
import { joinLink } from "./classes.js";

const STEPS = ["step_curriculum", "step_questions", "step_scope"];
const CURRICULUM = "curriculum";
/** @type {{ basis?: string, language?: string, draft?: Draft<Cockpit.SetupForm> }} */
let current = {};

export function setupScreen() {
  const { overview } = state.learner;
  const [step, ...content] = contentOf(overview, currentPage());
  return h(".narrow.stack", steps(step), content, step > 0 && settled(overview.curriculum));
}

/** Differs from one step or question to the next. */
export function setupStep() {
  return [state.learner.overview.curriculum?.curriculumId, currentPage()].join();
}

function currentPage() {
  const { curriculum, setupForm } = state.learner.overview;
  const wanted = screenQuery().get("page");
  if (!curriculum || wanted === CURRICULUM) return CURRICULUM;
  if (!setupForm) return FINISH;
  const first = setupForm.questions.find((each) => each.isOpen)?.questionId;
  return currentDraft().turnTo(wanted ?? first);
}

/** @param {string} [page] */
function open(page) {
  const hash = page ? `#home?page=${page}` : "#home";
  if (location.hash === hash) redraw();
  else location.hash = hash;
}

/** A draft lasts while the learner, the curriculum and the stored answers stay the same. */
function currentDraft() {
  const [{ id, overview }, { language }] = [state.learner, state.site];
  const stored = overview.setupForm.questions.map((each) => [each.isOpen, each.values]);
  const basis = JSON.stringify([id, overview.curriculum.curriculumId, stored]);
  if (basis !== current.basis)
    current = {
      basis,
      language,
      draft: new Draft(shownCurriculum(), overview.setupForm, previewSetup, { isBrief: true }),
    };
  if (language !== current.language) {
    current.language = language;
    // Later, so that the draft has turned to the page that is being drawn.
    queueMicrotask(() => attempt(() => current.draft.preview().then(redraw)));
  }
  return current.draft;
}

/** @param {Cockpit.Overview} overview @param {string} page @returns {[number, ...Child[]]} */
function contentOf({ setupForm, flowFault }, page) {
  if (page === CURRICULUM) return [0, curriculumStep()];
  if (!setupForm) return [1, deadEnd("flow_invalid", flowFault)];
  const draft = currentDraft();
  const back = backButton(draft.before(page));
  if (page !== FINISH) return [1, questionStep(draft, draft.question(page), back)];
  const answers = draftedAnswers(draft, open);
  if (!draft.form.outcome.goals) return [1, deadEnd("nothing_visible"), answers, bar(back)];
  return [2, scopeStep(draft), answers, bar(back)];
}

/** @param {string} page */
function backButton(page = CURRICULUM) {
  return button("button", t("back"), () => open(page));
}

/** @param {number} reached */
function steps(reached) {
  /** @param {string} key @param {number} number */
  const item = (key, number) =>
    h(
      number <= reached ? "li.reached" : "li",
      { "aria-current": number === reached && "step" },
      t(key),
    );
  return h("ol.steps", STEPS.map(item));
}

function curriculumStep() {
  const canImport = state.learner.account.canImport;
  return [
    heading(t("choose_curriculum")),
    state.learner.overview.hasLostMaterial && note("plain", t("material_lost")),
    curriculumChoices(() => location.hash.includes("?page=") && open()),
    h(
      ".actions.aside",
      joinLink("quiet", t("have_code")),
      canImport && h("a.quiet", { href: "#account" }, t("have_export")),
    ),
  ];
}

/** @param {Draft<Cockpit.SetupForm>} draft @param {Cockpit.FormQuestion} question @param {Child} back */
function questionStep(draft, question, back) {
  return [
    question.subject && h("p.eyebrow", question.subject),
    heading(question.label),
    questionForm(draft, question, open, back),
  ];
}

/**
 * If a chat has reopened a question, what is left of the earlier focus is the first choice.
 * @param {Draft<Cockpit.SetupForm>} draft
 */
function scopeStep(draft) {
  const { keptScope, offers } = draft.form.outcome;
  /** @param {Cockpit.ScopeEntry[]} entries */
  const area = (entries) => {
    const save = async () => {
      await change(
        call("saveSetup", {
          body: { ...draft.shown, goalIds: entries.map((each) => each.goalId) },
        }),
      );
      current = {};
      await beginFirstStep();
    };
    const count = entries.length === 1 && t("goals", { count: entries[0].goals });
    return choice(entries.map((each) => each.title).join(", "), count, save);
  };
  const scopes = [keptScope, ...offers.map((each) => [...keptScope, each])];
  return [
    heading(t("choose_scope")),
    h("p.muted", t("scope_hint"), " ", draft.answered.length > 0 && t("scope_saves")),
    h("ul.choices.start-with", scopes.filter((each) => each.length).map(area)),
    identity()?.isKept === false && !isStaying() && h("p.muted.small", t("only_in_this_tab")),
  ];
}

/** A newcomer has come to learn, unless a chat's link has brought them to a goal. */
async function beginFirstStep() {
  const [step] = stepsLeft();
  const isHere = step && (step.cards || step.goal.hasExercises);
  if (isHere && state.learner.account.canImport && !linkedGoal()) await beginStep(step);
}

/** @param {string} cause @param {Child} [detail] */
function deadEnd(cause, detail) {
  return [heading(t(`${cause}_title`)), note("plain", h("p", t(`${cause}_text`)), h("p", detail))];
}

/** @param {Cockpit.CurriculumSummary} curriculum */
function settled(curriculum) {
  return h("section.settled.split.wrapping", h("h2", curriculum.title), switchCurriculum());
}
