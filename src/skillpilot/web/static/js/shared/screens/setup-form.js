// The parts of the setup form, for the first setup and for a later change.

import { button, note } from "../controls.js";
import { h, show } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../texts.js";
import { answerList } from "./choice-rows.js";

/** `open` is called with the page that follows. `back` is a control, if the page needs one. */
export function questionForm(draft, question, open, back) {
  const answer = async (values) => {
    if (await draft.answer(question, values)) await open(draft.after(question.questionId));
  };
  if (question.maximum === 1) return pickOne(question, answer, back);
  const picks = new Picks(draft.picked ?? question.values, question.minimum, question.maximum);
  picks.watch((values) => (draft.picked = values));
  return pickSeveral(question, picks, answer, back);
}

function pickOne({ choices, values, minimum }, answer, back) {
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
  return [h("ul.choices", rows, none), bar(back, onward)];
}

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

function tally(count, { minimum, maximum }) {
  if (count < minimum) return t("choose_at_least", { minimum });
  return t(count < maximum ? "chosen_count" : "chosen_most", { count });
}

function onwardLabel(values) {
  return t(values.length ? "continue" : "skip");
}

/** Rows that toggle. They are changed in place, so that none moves or loses the focus. */
export class Picks {
  #watchers = [];

  constructor(values, minimum, maximum = Infinity) {
    Object.assign(this, { values, minimum, maximum });
  }

  watch(update) {
    this.#watchers.push(update);
    update(this.values);
  }

  row(value, label, detail) {
    const text = h("span.grow", h("strong", label), detail && h("span.muted.small.detail", detail));
    const content = [h("span.box", icon("mastered")), text];
    const row = button("choice.toggle", content, () => this.#toggle(value), { "data-key": value });
    this.watch((values) => {
      row.setAttribute("aria-pressed", values.includes(value));
      row.setAttribute("aria-disabled", !values.includes(value) && values.length >= this.maximum);
    });
    return h("li", row);
  }

  /** The form's main button, which acts only while enough rows are picked. */
  button(label, action) {
    const control = primary(label, () => this.values.length >= this.minimum && action());
    this.watch((values) => control.setAttribute("aria-disabled", values.length < this.minimum));
    return control;
  }

  #toggle(value) {
    const others = this.values.filter((each) => each !== value);
    const next = others.length < this.values.length ? others : [...others, value];
    if (next.length > this.maximum) return;
    this.values = next;
    for (const update of this.#watchers) update(next);
  }
}

function primary(label, action) {
  return button("button.primary", label, action);
}

/** Stays in view below a long list. */
export function bar(back, onward, status) {
  return (back || onward) && h(".form-bar", status, back, onward);
}

export function draftedAnswers(draft, open) {
  const labelled = (question) => ({ ...question, chosen: labelsOf(question) });
  return answerList(draft.answered.map(labelled), (questionId) => {
    draft.skipsAnswered = true;
    return open(questionId);
  });
}

export function labelsOf({ choices, values }) {
  return choices.filter((each) => values.includes(each.value)).map((each) => each.label);
}

/** Names the parts of the focus and the active goal that saving these answers would remove. */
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
