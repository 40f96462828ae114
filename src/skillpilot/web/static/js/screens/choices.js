// The choices that both the setup and the course page offer.

import { api } from "../api.js";
import { button, closeDialogs, openDialog } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { change, state } from "../state.js";
import { t } from "../texts.js";

export function choice(title, detail, action) {
  const text = h("span.grow", h("strong", title), detail && h("span.muted.small.detail", detail));
  return h("li", button("choice", [text, icon("chevron")], action));
}

export function curriculumChoices() {
  const choose = (curriculumId) => async () => {
    await change(api.setCurriculum(curriculumId));
    closeDialogs();
  };
  const items = state.curricula.map((each) =>
    choice(each.title, each.description, choose(each.curriculumId)),
  );
  return items.length ? h("ul.choices", items) : h("p", t("no_curricula"));
}

export function switchCurriculum() {
  const open = () =>
    openDialog().fill(
      t("switch_curriculum"),
      h("p.muted", t("progress_stays")),
      curriculumChoices(),
    );
  return state.curricula.length > 1 && button("quiet", t("switch_curriculum"), open);
}

/** The questions that have an answer, or may be given one at any time. */
export function answerList(questions) {
  const shown = questions.filter((each) => each.isAnswered || each.options.length);
  return shown.length > 0 && h("ul.rows", shown.map(answer));
}

function answer(question) {
  const label = [...new Set([question.subject, question.label].filter(Boolean))].join(": ");
  const chosen = question.chosen.join(", ") || t("no_choice");
  return h(
    "li.split.padded",
    h("span.grow", h("span.muted.small.detail", label), h("strong", chosen)),
    button("quiet", t("change"), () => changeAnswer(question, label), {
      "aria-label": `${t("change")}: ${label}`,
      "data-key": `answer-${label}`,
    }),
  );
}

/** A flow asks a reopened question again. Without a flow, the other answers are offered here. */
function changeAnswer({ options, reopenOptionId, isCurrent }, label) {
  const apply = (optionId) => async () => {
    await change(api.personalize(optionId));
    closeDialogs();
  };
  if (isCurrent || !options.length) return apply(reopenOptionId)();
  const offered = options.map((each) => choice(each.label, null, apply(each.optionId)));
  const none = reopenOptionId && choice(t("no_choice"), null, apply(reopenOptionId));
  openDialog().fill(label, h("ul.choices", offered, none));
}
