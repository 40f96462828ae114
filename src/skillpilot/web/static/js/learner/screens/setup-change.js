// Changing answers later. Until the learner saves, the course and a running chat stay as they are.

import { toast } from "../../shared/actions.js";
import { button, note } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { Draft } from "../../shared/setup-draft.js";
import { change, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import {
  bar,
  draftedAnswers,
  losses,
  Picks,
  questionForm,
} from "../../shared/screens/setup-form.js";
import { call, previewSetup, shownCurriculum } from "../api.js";

/** @param {string} questionId */
export async function changeAnswer(questionId) {
  const draft = new Draft(shownCurriculum(), state.learner.form, previewSetup);
  draft.skipsAnswered = true;
  await draft.preview();
  const dialog = openDialog();
  /** @param {string} [page] */
  const open = (page) => dialog.visit(() => draw(dialog, draft, draft.turnTo(page), open));
  await open(questionId);
}

/** @param {Dialog} dialog @param {Draft<Cockpit.SetupForm>} draft @param {string} page @param {Open} open */
function draw(dialog, draft, page, open) {
  const cancel = button("button", t("cancel"), dialog.close);
  const question = draft.question(page);
  const subject = question?.subject !== question?.label && h("p.eyebrow", question.subject);
  const content = question
    ? [subject, questionForm(draft, question, open, cancel)]
    : review(draft, open, cancel, dialog.close);
  dialog.fill(question?.label ?? t("review_title"), h(".stack.form-page", content));
}

/** @param {Draft<Cockpit.SetupForm>} draft @param {Open} open @param {Child} cancel @param {Action} close */
function review(draft, open, cancel, close) {
  const { outcome } = draft.form;
  const answers = draftedAnswers(draft, open);
  if (!outcome.goals)
    return [note("plain", h("p", t("nothing_visible_text"))), answers, bar(cancel)];
  const scope = new Picks(
    outcome.keptScope.map((each) => each.goalId),
    1,
  );
  const save = scope.button(t("setup_save"), async () => {
    await change(call("saveSetup", { body: { ...draft.shown, goalIds: scope.values } }));
    close();
    toast(t("setup_saved"));
  });
  return [
    losses(outcome),
    scopeChoice(outcome, scope),
    h("h3", t("answers")),
    answers,
    bar(cancel, save),
  ];
}

/** @param {Cockpit.SetupOutcome} setupOutcome @param {Picks} scope */
function scopeChoice({ keptScope, offers }, scope) {
  const isKept = keptScope.length > 0;
  const titles = keptScope.map((each) => each.title).join(", ");
  /** @param {Cockpit.ScopeEntry} scopeEntry */
  const row = ({ goalId, title, goals }) =>
    scope.row(goalId, isKept ? t("scope_offer", { title }) : title, t("goals", { count: goals }));
  return [
    h("h3", t("scope")),
    h("p", isKept ? t("scope_kept", { titles }) : t("scope_needed")),
    offers.length > 0 && h("ul.choices", offers.map(row)),
  ];
}
