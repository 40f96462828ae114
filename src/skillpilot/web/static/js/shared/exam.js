// One exam, from its task to its receipt. Its host sends the requests and keeps the draft, so any
// page can show it. It has no form and no dialog, which a sandboxed frame may forbid.

import { button, note } from "./controls.js";
import { h, moveFocus, prose, show } from "./dom.js";
import { icon } from "./icons.js";
import { Problem } from "./requests.js";
import { moment, t } from "./texts.js";

/**
 * @typedef {object} Host
 * @property {(answer: string | null) => Promise<Cockpit.HandIn>} handIn Null means on paper.
 * @property {string} [draft] What the field holds at first.
 * @property {(draft: string) => void} [edited] It gets "" once the draft is handed in.
 * @property {(handIn: Cockpit.HandIn) => Child} onward The controls that lead to the marking.
 */

/** The count appears only when the limit comes in sight. */
const COUNTED_FROM = 0.8;

export class ExamView {
  #exam;
  #host;
  #field;
  #count = h("span.small.muted");
  #work = h(".stack");
  #moves = h(".stack.tight");

  /** @param {Cockpit.Exam} exam @param {Host} host */
  constructor(exam, host) {
    this.#exam = exam;
    this.#host = host;
    this.#field = answerField(host.draft ?? "", () => this.#edit());
    const title = h("h2", { tabindex: -1 }, t("exam_task", { count: exam.maxPoints }));
    const task = h("section.exam-task", title, prose(exam.taskHtml));
    this.element = h(".card.exam-sheet", task, this.#work);
    this.#draw();
  }

  focus() {
    (this.#find(".exam-done") ?? this.#find("h2")).focus({ preventScroll: true });
  }

  /**
   * Shows the exam's present state, and keeps what was typed.
   * @param {Cockpit.Exam} exam
   */
  update(exam) {
    if (JSON.stringify(exam) === JSON.stringify(this.#exam)) return;
    const hadFocus = this.#work.contains(document.activeElement);
    this.#exam = exam;
    this.#draw();
    if (hadFocus) moveFocus(this.#find(".exam-done, textarea") ?? this.#find("h2"));
  }

  /** The server counts characters, of which some have two code units. */
  get #length() {
    return { length: [...this.#field.value].length, most: this.#exam.maxLength };
  }

  #edit() {
    this.#host.edited?.(this.#field.value);
    this.#showCount();
  }

  #showCount() {
    const { length, most } = this.#length;
    show(this.#count, length > COUNTED_FROM * most && t("exam_length", { length, most }));
    this.#field.ariaInvalid = length > most ? "true" : null;
  }

  #draw() {
    const { handIn, canHandIn } = this.#exam;
    if (handIn?.answer === this.#field.value) this.#dropDraft();
    if (handIn) show(this.#work, handedIn(handIn), this.#leftOver(), this.#host.onward(handIn));
    else if (canHandIn) this.#drawField();
    else show(this.#work, note("plain", t("exam_not_open")), this.#leftOver());
  }

  #drawField() {
    const { allowsPaper, isRetake } = this.#exam;
    const hint = h("span.small.muted", t("exam_answer_hint"));
    show(
      this.#work,
      isRetake && note("plain", t("exam_is_retake")),
      !allowsPaper && note("plain", t("exam_needs_receipt")),
      h("label.field", h("span", t("exam_answer")), hint, this.#field, this.#count),
      this.#moves,
    );
    this.#showCount();
    this.#offerMoves();
  }

  /** What was typed here while something else was handed in. */
  #leftOver() {
    const { value } = this.#field;
    return value.trim() && h("details", h("summary", t("exam_not_sent")), answerText(value));
  }

  #offerMoves() {
    this.#field.readOnly = false;
    const onPaper = () => this.#ask("paper");
    show(
      this.#moves,
      h(
        ".actions",
        button("button.primary.large", t("exam_hand_in"), () => this.#askAboutAnswer()),
        this.#exam.allowsPaper && button("quiet", t("exam_on_paper"), onPaper),
      ),
    );
  }

  #askAboutAnswer() {
    const { length, most } = this.#length;
    if (!this.#field.value.trim()) throw new Problem(t("exam_empty"));
    if (length > most) throw new Problem(t("exam_too_long", { length, most }));
    this.#ask("answer");
  }

  /** The question gets the focus, so that a second Enter confirms nothing. @param {string} way */
  #ask(way) {
    this.#field.readOnly = true;
    const answer = way === "paper" ? null : this.#field.value;
    const question = h("p", { tabindex: -1 }, t(`exam_ask_${way}`));
    const confirm = button("button.primary", t(`exam_confirm_${way}`), () => this.#send(answer));
    const back = button("button", t("exam_keep_working"), () => {
      this.#offerMoves();
      this.#field.focus();
    });
    show(this.#moves, note("caution", question, h(".actions", confirm, back)));
    question.focus();
  }

  /** @param {string | null} answer */
  async #send(answer) {
    const handIn = await this.#host.handIn(answer);
    this.#exam = { ...this.#exam, handIn, canHandIn: false };
    this.#draw();
    moveFocus(this.#find(".exam-done"));
  }

  #dropDraft() {
    this.#field.value = "";
    this.#host.edited?.("");
  }

  /** @param {string} selector */
  #find(selector) {
    return this.element.querySelector(selector);
  }
}

/** @param {string} draft @param {Action} oninput */
function answerField(draft, oninput) {
  // A browser's spell check may send the text to its maker, and its memory outlasts a pupil's turn.
  const attributes = { rows: 10, spellcheck: "false", autocomplete: "off", "data-key": "answer" };
  return /** @type {HTMLTextAreaElement} */ (h("textarea", { ...attributes, oninput }, draft));
}

/** @param {Cockpit.HandIn} handIn */
function handedIn({ isOnPaper, receipt, answer }) {
  const title = [icon("mastered"), t(isOnPaper ? "exam_done_on_paper" : "exam_handed_in")];
  return [
    h("h2.exam-done", { tabindex: -1 }, title),
    receipt ? receiptOf(receipt) : !isOnPaper && h("p.muted.small", t("exam_imported")),
    answer && h("details", h("summary", t("exam_answer")), answerText(answer)),
    h("p", t(isOnPaper ? "exam_next_paper" : "exam_next_answer")),
  ];
}

/** @param {Cockpit.Receipt} receipt */
export function receiptOf({ attemptId, handedInAt }) {
  return h(
    ".receipt",
    h("p.eyebrow", t("exam_receipt")),
    h(
      "dl",
      [h("dt", t("exam_time")), h("dd", moment(handedInAt))],
      [h("dt", t("exam_attempt_id")), h("dd", h("code", attemptId))],
    ),
  );
}

/** @param {string} answer */
export function answerText(answer) {
  return h("p.exam-answer", { dir: "auto" }, answer);
}
