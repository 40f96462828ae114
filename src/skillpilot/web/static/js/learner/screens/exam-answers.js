// The answers that the learner has handed in, to read and to delete.

import { button } from "../../shared/controls.js";
import { confirmThen, openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { answerText, receiptOf } from "../../shared/exam.js";
import { change } from "../../shared/state.js";
import { moment, t } from "../../shared/texts.js";
import { call } from "../api.js";

export function answersButton() {
  return button("button", t("exam_answers_title"), openAnswers, { "data-key": "exam-answers" });
}

function openAnswers() {
  const dialog = openDialog();
  async function draw() {
    const { answers } = await call("listExamAnswers");
    const items = answers.map((each) => item(each, draw));
    const text = t(answers.length ? "exam_answers_text" : "exam_answers_none");
    dialog.fill(t("exam_answers_title"), h("p.muted", text), h("ul.stack", items));
  }
  return dialog.visit(draw);
}

/** @param {Cockpit.KeptAnswer} kept @param {Action} then */
function item({ title, handIn }, then) {
  const { receipt, answer, isWaiting, handedInAt } = handIn;
  return h(
    "li.stack.tight.kept-answer",
    h("h3", title ?? t("exam_gone")),
    isWaiting && h("p.muted.small", t("exam_waits")),
    receipt
      ? receiptOf(receipt)
      : h("p.muted.small", `${moment(handedInAt)} · ${t("exam_imported")}`),
    h("details", h("summary", t("exam_answer")), answerText(answer)),
    h(".actions", deleteButton(handIn, then)),
  );
}

/** @param {Cockpit.HandIn} handIn @param {Action} [then] */
export function deleteButton({ attemptId, isWaiting, isOnPaper }, then) {
  const key = isOnPaper ? "exam_end" : isWaiting ? "exam_delete_waiting" : "exam_delete";
  const remove = () => change(call("deleteExamAnswer", { body: { attemptId } })).then(then);
  return button("quiet", t(`${key}_confirm`), () => confirmThen(key, remove));
}
