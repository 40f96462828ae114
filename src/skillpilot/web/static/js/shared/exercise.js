// One exercise, from its question to its solution. Its host sends the requests, so any page can
// show it.

import { answerField } from "./answer-field.js";
import { button, form, submit } from "./controls.js";
import { h, moveFocus, prose, show } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./texts.js";

/**
 * @typedef {object} Host
 * @property {import("./answer-field.js").Preview} preview
 * @property {(answer: string) => Promise<Cockpit.MarkedAnswer>} answer
 * @property {(number: number) => Promise<Cockpit.Hints>} hint
 * @property {() => Promise<Cockpit.ShownSolution>} solution
 * @property {(isFlagged: boolean) => Promise<unknown>} flag
 * @property {Action} goOn
 * @property {() => Child} explain The control that takes a missed exercise to the chat.
 */

/** @type {Record<string, string>} */
const ICONS = { right: "mastered", wrong: "again", flagged: "flag" };

export class ExerciseView {
  #exercise;
  #host;
  #field;
  #hints;
  #help = h(".stack.tight.help");
  #footnotes = h(".footnotes");
  #panel = h(".verdict");
  /** The mark of what is in the field. @type {Cockpit.MarkedAnswer} */
  #mark = null;
  /** @type {Cockpit.Solution} */
  #solution = null;
  #wasMissed = false;
  #isFlagged = false;

  /**
   * A hint would end a placement's question as missed, so it has none.
   * @param {Cockpit.NextExercise} given @param {Host} host
   */
  constructor({ exercise, purpose }, host) {
    this.#exercise = purpose === "placement" ? { ...exercise, hintCount: 0 } : exercise;
    this.#host = host;
    this.#hints = exercise.hintsHtml ?? [];
    this.#field = answerField(exercise, host.preview, () => this.#forgetMark());
    const question = h(".question", { tabindex: -1 }, prose(exercise.promptHtml));
    const parts = [question, this.#field, this.#help, this.#footnotes, this.#panel];
    this.element = form((fields) => this.#submit(fields), parts);
    this.element.classList.add("exercise");
    this.#draw();
  }

  /** A phone's keyboard would cover the question, so there the question gets the focus. */
  focus() {
    const field = matchMedia("(hover: hover)").matches && this.#find("[data-key=answer]");
    moveFocus(field || this.#find(".question"), { preventScroll: true });
  }

  get #isClosed() {
    return Boolean(this.#solution) || this.#isFlagged;
  }

  /** @param {Fields} fields */
  async #submit({ answer }) {
    if (this.#isClosed) return this.#host.goOn();
    this.#mark = await this.#host.answer(answer);
    this.#solution ??= this.#mark.solution;
    this.#wasMissed ||= this.#mark.verdict === "wrong";
    this.#draw(this.#isClosed ? "[type=submit]" : "input:checked, [data-key=answer]");
  }

  async #takeHint() {
    this.#hints = (await this.#host.hint(this.#hints.length + 1)).hintsHtml;
    this.#mark = null;
    this.#draw(".hint:last-of-type");
  }

  async #giveUp() {
    this.#solution = (await this.#host.solution()).solution;
    [this.#mark, this.#wasMissed] = [null, true];
    this.#draw(".solution");
  }

  /** @param {boolean} isFlagged */
  async #flag(isFlagged) {
    await this.#host.flag(isFlagged);
    this.#isFlagged = isFlagged;
    this.#draw("[data-key=flag]");
  }

  #forgetMark() {
    if (!this.#mark) return;
    this.#mark = null;
    this.#draw();
  }

  /** @param {string} selector */
  #find(selector) {
    return this.element.querySelector(selector);
  }

  /** @param {string} [focused] A selector. */
  #draw(focused) {
    const verdict = this.#isFlagged ? "flagged" : this.#mark?.verdict;
    const message = this.#isFlagged ? t("flagged") : this.#mark?.message;
    this.element.dataset.verdict = verdict ?? "";
    this.#field.disabled = this.#isClosed;
    show(this.#help, this.#hints.map(hint), this.#solution && this.#worked());
    show(this.#footnotes, this.#notes());
    show(
      this.#panel,
      verdict && h("p.mark-line", { role: "alert" }, icon(ICONS[verdict] ?? "info"), message),
      h(".moves", this.#isClosed ? this.#waysOn() : this.#moves()),
    );
    if (focused) moveFocus(this.#find(focused));
  }

  /** After a right answer, the working is there for those who want it. */
  #worked() {
    const { answerHtml, workingHtml } = this.#solution;
    const working = workingHtml && prose(workingHtml);
    if (this.#mark?.verdict === "right")
      return working && h("details", h("summary", t("working")), working);
    const title = h("p.eyebrow", t("solution"));
    return h("section.solution", { tabindex: -1 }, title, prose(answerHtml), working);
  }

  #notes() {
    const { creditHtml } = this.#exercise;
    const label = [icon("flag"), t(this.#isFlagged ? "unflag" : "flag")];
    const flag = () => this.#flag(!this.#isFlagged);
    return [creditHtml && prose(creditHtml), button("quiet", label, flag, { "data-key": "flag" })];
  }

  #moves() {
    const hasHint = this.#hints.length < this.#exercise.hintCount;
    const isStuck = this.#wasMissed || this.#hints.length > 0;
    const hintLabel = [icon("bulb"), t(this.#hints.length ? "next_hint" : "hint")];
    return [
      hasHint && button("quiet", hintLabel, () => this.#takeHint()),
      button("quiet", t(isStuck ? "show_solution" : "dont_know"), () => this.#giveUp()),
      submit("button.primary.large", t("check_answer")),
    ];
  }

  #waysOn() {
    const explain = this.#wasMissed && !this.#isFlagged && this.#host.explain();
    const onward = submit("button.primary.large", t("go_on"));
    onward.dataset.key = "go-on";
    return [explain, onward];
  }
}

/** @param {string} html */
function hint(html) {
  return h("div.note.hint", { tabindex: -1 }, icon("bulb"), prose(html));
}

/** @param {Cockpit.NextExercise} given */
export function lessonProgress({ run, number, exercise }) {
  if (number) return h("p.muted.small.grow", t("question_number", { number }));
  return run && exercise && runTrack(run);
}

/** @param {Cockpit.NextExercise} given */
export function lessonRemark({ message, purpose, number, run }) {
  if (purpose === "placement") return number === 1 && h("p.muted.small", t("placement_intro"));
  const rule = run && t("run_rule", { count: run.length + run.missing });
  return h("p.muted.small", message ?? rule);
}

/**
 * The right answers in a row, on their way to the goal's star.
 * @param {Cockpit.Run} run
 */
function runTrack({ length, missing }) {
  const total = length + missing;
  const label = t("run_of", { length, total });
  const steps = Array.from({ length: total }, (_, index) => h(index < length ? "i.done" : "i"));
  return h(
    missing ? ".run" : ".run.full",
    { role: "img", "aria-label": label },
    steps,
    icon("checked"),
  );
}
