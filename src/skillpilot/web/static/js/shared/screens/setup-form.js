// The parts of the setup form, for the first setup and for a later change.

import { button, note } from "../controls.js";
import { h, show } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../texts.js";
import { answerList } from "./choice-rows.js";

/**
 * `open` is called with the page that follows. `back` is a control, if the page needs one.
 * @param {Draft<Questions>} draft @param {Cockpit.FormQuestion} question @param {Open} open
 * @param {Child} back
 */
export function questionForm(draft, question, open, back) {
  /** @param {string[]} values */
  const answer = async (values) => {
    if (await draft.answer(question, values)) await open(draft.after(question.questionId));
  };
  if (question.maximum === 1) return pickOne(question, answer, back);
  if (draft.isBrief && question.minimum <= 1 && question.values.length <= 1 && !draft.picked) {
    const widen = () => {
      draft.picked = question.values;
      return open(question.questionId);
    };
    return pickOne(
      question,
      answer,
      back,
      button("quiet", [icon("plus"), t("choose_several")], widen),
    );
  }
  const picks = new Picks(draft.picked ?? question.values, question.minimum, question.maximum);
  picks.watch((values) => (draft.picked = values));
  return pickSeveral(question, picks, answer, back);
}

/**
 * @param {Cockpit.FormQuestion} formQuestion @param {(values: string[]) => unknown} answer
 * @param {Child} back @param {Child} [several]
 */
function pickOne({ choices, values, minimum }, answer, back, several) {
  /** @param {Child} label @param {string[]} own */
  const row = (label, own) => {
    const isChosen = own.length > 0 && own[0] === values[0];
    const content = [h("strong.grow", label), icon(isChosen ? "mastered" : "chevron")];
    const attributes = { "aria-current": isChosen ? "true" : null };
    return h(
      "li",
      button("choice", content, () => answer(own), attributes),
    );
  };
  const rows = choices.map(({ label, value }) => row(label, [value]));
  const none = minimum === 0 && values.length > 0 && row(t("no_choice"), []);
  const onward = values.length >= minimum && primary(onwardLabel(values), () => answer(values));
  return [several && h(".actions.aside", several), h("ul.choices", rows, none), bar(back, onward)];
}

/**
 * @param {Cockpit.FormQuestion} question @param {Picks} picks
 * @param {(values: string[]) => unknown} answer @param {Child} back
 */
function pickSeveral(question, picks, answer, back) {
  const status = h("p.muted.small.tally", { role: "status" });
  const onward = picks.button(t("continue"), () => answer(picks.values));
  const rows = question.choices.map(({ label, value }) => picks.row(value, label));
  picks.watch((values) => {
    show(status, tally(values.length, question));
    show(onward, question.minimum ? t("continue") : onwardLabel(values));
  });
  const labels = labelsOf(question).join(", ");
  const present = labels && t("chosen_before", { labels });
  const hint = h("p.muted", t("choose_up_to", { count: question.maximum }), " ", present);
  return [hint, h("ul.choices", rows), bar(back, onward, status)];
}

/** @param {number} count @param {Cockpit.FormQuestion} formQuestion */
function tally(count, { minimum, maximum }) {
  if (count < minimum) return t("choose_at_least", { minimum });
  return t(count < maximum ? "chosen_count" : "chosen_most", { count });
}

/** @param {string[]} values */
function onwardLabel(values) {
  return t(values.length ? "continue" : "skip");
}

/** Rows that toggle. They are changed in place, so that none moves or loses the focus. */
export class Picks {
  /** @type {((values: string[]) => unknown)[]} */
  #watchers = [];

  /** @param {string[]} values @param {number} minimum @param {number} maximum */
  constructor(values, minimum, maximum = Infinity) {
    this.values = values;
    this.minimum = minimum;
    this.maximum = maximum;
  }

  /** @param {(values: string[]) => unknown} update */
  watch(update) {
    this.#watchers.push(update);
    update(this.values);
  }

  /** @param {string} value @param {Child} label @param {Child} [detail] */
  row(value, label, detail) {
    const text = h("span.grow", h("strong", label), detail && h("span.muted.small.detail", detail));
    const content = [h("span.box", icon("mastered")), text];
    const row = button("choice.toggle", content, () => this.#toggle(value), { "data-key": value });
    this.watch((values) => {
      row.setAttribute("aria-pressed", String(values.includes(value)));
      row.setAttribute(
        "aria-disabled",
        String(!values.includes(value) && values.length >= this.maximum),
      );
    });
    return h("li", row);
  }

  /**
   * The form's main button, which acts only while enough rows are picked.
   * @param {Child} label @param {Action} action
   */
  button(label, action) {
    const control = primary(label, () => this.values.length >= this.minimum && action());
    this.watch((values) =>
      control.setAttribute("aria-disabled", String(values.length < this.minimum)),
    );
    return control;
  }

  /** @param {string} value */
  #toggle(value) {
    const others = this.values.filter((each) => each !== value);
    const next = others.length < this.values.length ? others : [...others, value];
    if (next.length > this.maximum) return;
    this.values = next;
    for (const update of this.#watchers) update(next);
  }
}

/** @param {Child} label @param {Action} action */
function primary(label, action) {
  return button("button.primary", label, action);
}

/**
 * Stays in view below a long list.
 * @param {Child} back @param {Child} [onward] @param {Child} [status]
 */
export function bar(back, onward, status) {
  return (back || onward) && h(".form-bar", status, back, onward);
}

/** @param {Draft<Questions>} draft @param {Open} open */
export function draftedAnswers(draft, open) {
  /** @param {Cockpit.FormQuestion} question */
  const labelled = (question) => ({ ...question, chosen: labelsOf(question) });
  return answerList(draft.answered.map(labelled), (questionId) => {
    draft.skipsAnswered = true;
    return open(questionId);
  });
}

/** @param {Cockpit.FormQuestion} formQuestion */
export function labelsOf({ choices, values }) {
  return choices.filter((each) => values.includes(each.value)).map((each) => each.label);
}

/**
 * Names the parts of the focus and the active goal that saving these answers would remove.
 * @param {Cockpit.SetupOutcome} setupOutcome
 */
export function losses({ lostScope, lostGoal }) {
  const lines = [
    lostScope.length > 0 && t("scope_lost", { titles: lostScope.join(", ") }),
    lostGoal && t("goal_lost", { title: lostGoal }),
  ].filter(Boolean);
  return (
    lines.length > 0 &&
    note(
      "plain",
      lines.map((line) => h("p", line)),
    )
  );
}
