// Writing an exam and handing it in. The marking is the chat's.

import { attempt } from "../../shared/actions.js";
import { button, heading, note } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { ExamView } from "../../shared/exam.js";
import { outcomeOf, Unanswered } from "../../shared/requests.js";
import { redraw, refresh, state, subscribe } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { call, shownCurriculum } from "../api.js";
import { draftOf, keepDraft } from "../exam-drafts.js";
import { deleteButton } from "./exam-answers.js";
import { markingButton } from "./exam-ways.js";
import { occasion, stage } from "./stage.js";

class Sitting {
  /** @type {Cockpit.Exam} */
  exam = null;
  /** @type {ExamView} */
  view = null;
  /** @type {string} */
  failure = null;
  /** The learner's revision for which the exam was last asked for. @type {number} */
  revision = null;
  occasion = occasion();
  #ids;
  #turn = 0;

  /** @param {string} goalId */
  constructor(goalId) {
    this.#ids = { curriculumId: shownCurriculum(), goalId };
  }

  /** A bad connection does not take away an exam that has arrived. */
  async load() {
    const turn = ++this.#turn;
    this.revision = state.learner.overview.revision;
    const { value, reason } = await outcomeOf(call("getExam", this.#ids));
    const isAboutExam = ["conflict", "not_found", "invalid_input"].includes(reason?.code);
    if (reason && !isAboutExam && !(reason instanceof Unanswered)) throw reason;
    if (turn !== this.#turn || (this.view && reason && !isAboutExam)) return;
    const isAsShown = this.view && !this.failure && !reason;
    this.failure = reason?.message;
    if (value) this.#show(value);
    if (!isAsShown) redraw();
  }

  /** @param {Cockpit.Exam} exam */
  #show(exam) {
    const name = JSON.stringify(this.#ids);
    this.exam = exam;
    this.view?.update(exam);
    this.view ??= new ExamView(exam, {
      draft: draftOf(name),
      edited: (text) => keepDraft(name, text),
      handIn: (answer) => this.#handIn(answer),
      onward: (handIn) => this.#onward(handIn),
    });
  }

  /** After a lost reply, the exam itself says whether the answer has arrived. @param {string} answer */
  async #handIn(answer) {
    const body = { ...this.#ids, number: this.exam.nextNumber };
    const { value, reason } = await outcomeOf(
      answer === null
        ? call("handInOnPaper", { body })
        : call("handInExam", { body: { ...body, answer } }),
    );
    if (reason) await this.load();
    const kept = value ?? this.exam.handIn;
    if (reason && !(kept && (kept.answer ?? null) === answer)) throw reason;
    attempt(refresh);
    return kept;
  }

  /** @param {Cockpit.HandIn} handIn */
  #onward(handIn) {
    const wish = { ...this.#ids, title: this.exam.title };
    return h(".actions", markingButton(wish, "button.primary.large"), deleteButton(handIn));
  }
}

/** Outlives a redraw, and ends with the screen or the login. @type {Sitting} */
let sitting = null;
subscribe(() => sitting && occasion() !== sitting.occasion && leave());
addEventListener("hashchange", leave);

function leave() {
  sitting = null;
}

/** @param {string} goalId */
export function examScreen(goalId) {
  if (sitting?.occasion !== occasion()) sitting = new Sitting(goalId);
  const shown = sitting;
  if (shown.revision !== state.learner.overview.revision) attempt(() => shown.load());
  return stage({ exit: "#home" }, content(shown));
}

/** @param {Sitting} shown */
function content(shown) {
  const { exam, view, failure } = shown;
  if (failure) {
    const again = button("button", t("try_again"), () => shown.load());
    return [heading(t("doing_exam")), note("plain", failure), h(".actions", again)];
  }
  if (!view) return heading(h("span.unseen", t("loading_title")));
  return [h(".lesson-title", h("p.eyebrow", t("doing_exam")), heading(exam.title)), view.element];
}
