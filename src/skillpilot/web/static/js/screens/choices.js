// The choices that both the setup and the course page offer.

import { api } from "../api.js";
import { button, closeDialogs, openDialog } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { offeredCurricula } from "../learner.js";
import { change } from "../state.js";
import { t } from "../texts.js";

export function choice(title, detail, action) {
  const text = h("span.grow", h("strong", title), detail && h("span.muted.small.detail", detail));
  return h("li", button("choice", [text, icon("chevron")], action));
}

export function curriculumChoices(onChosen) {
  const choose = (curriculumId) => async () => {
    await change(api.setCurriculum(curriculumId));
    onChosen();
  };
  const items = offeredCurricula().map((each) =>
    choice(each.title, each.description, choose(each.curriculumId)),
  );
  return items.length ? h("ul.choices", items) : h("p", t("no_curricula"));
}

export function switchCurriculum() {
  const open = () =>
    openDialog().fill(
      t("switch_curriculum"),
      h("p.muted", t("progress_stays")),
      curriculumChoices(closeDialogs),
    );
  return offeredCurricula().length > 1 && button("quiet", t("switch_curriculum"), open);
}

/** `onChange` is called with the id of the question that the learner wants to answer anew. */
export function answerList(questions, onChange) {
  return (
    questions.length > 0 &&
    h(
      "ul.rows",
      questions.map((each) => answer(each, onChange)),
    )
  );
}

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
