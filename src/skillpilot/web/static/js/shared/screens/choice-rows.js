// Rows that offer a choice, and rows that show one that has been made.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../texts.js";

/** @param {Child} title @param {Child} detail @param {Action} action */
export function choice(title, detail, action) {
  const text = h("span.grow", h("strong", title), detail && h("span.muted.small.detail", detail));
  return h("li", button("choice", [text, icon("chevron")], action));
}

/**
 * `onChange` is called with the id of the question that the learner wants to answer anew.
 * @param {Pick<Answer, "questionId" | "subject" | "label" | "chosen">[]} questions @param {Open} onChange
 */
export function answerList(questions, onChange) {
  return (
    questions.length > 0 &&
    h(
      "ul.rows",
      questions.map((each) => answer(each, onChange)),
    )
  );
}

/** @param {Parameters<typeof answerList>[0][number]} answer @param {Open} onChange */
function answer({ questionId, subject, label, chosen }, onChange) {
  const name = [...new Set([subject, label].filter(Boolean))].join(": ");
  const value = chosen.join(", ") || t("no_choice");
  return h(
    "li.split.padded",
    h("span.grow", h("span.muted.small.detail", name), h("strong", value)),
    button("quiet", t("change"), () => onChange(questionId), {
      "aria-label": `${t("change")}: ${name}`,
      "data-key": questionId,
    }),
  );
}
