// The learner's other curricula: what is due there, and which of them are put aside.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { change, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { tint } from "../../shared/tint.js";
import { call } from "../api.js";
import { turnToCurriculum } from "../day-run.js";
import { isInCurriculum } from "../learner.js";
import { openerRow, openLive } from "./openers.js";

/** @param {Cockpit.LearnerDay} day */
export function elsewhereRow(day) {
  const all = [...others(day).map((each) => each.curriculum), ...day.putAside];
  const row = {
    symbol: "book",
    title: t("elsewhere"),
    detail: all.map((each) => each.title).join(" · "),
  };
  return (
    all.length > 0 &&
    h(
      "li",
      openerRow(row, () => openLive(row.title, courses)),
    )
  );
}

/** @param {Cockpit.LearnerDay} day */
function others({ curricula }) {
  return curricula.filter((each) => !isInCurriculum(each.curriculum.curriculumId));
}

/** @param {Dialog} dialog */
function courses(dialog) {
  const { day } = state.learner;
  const items = [
    ...others(day).map((each) => otherItem(each, dialog)),
    ...day.putAside.map(asideItem),
  ];
  return items.length > 0 && [h("p.muted", t("elsewhere_text")), h("ul.stack", items)];
}

/** @param {Cockpit.CurriculumDay} part @param {Dialog} dialog */
function otherItem({ curriculum, reviews, dueCards }, dialog) {
  const due = [
    reviews.length > 0 && t("count_reviews", { count: reviews.length }),
    dueCards > 0 && t("cards_due", { count: dueCards }),
  ];
  const open = () => turnToCurriculum(curriculum.curriculumId).then(dialog.close);
  return h(
    "li.card.coloured.tinted",
    tint(curriculum.curriculumId),
    h("h3", curriculum.title),
    h("p", due.filter(Boolean).join(" · ")),
    h(
      ".actions",
      curriculumButton("elsewhere_open", curriculum, open),
      curriculumButton("put_aside", curriculum, () => setAside(curriculum, true)),
    ),
  );
}

/** @param {Cockpit.CurriculumSummary} curriculum */
function asideItem(curriculum) {
  return h(
    "li.split.wrapping",
    h("span.muted", t("is_aside", { title: curriculum.title })),
    curriculumButton("take_up_again", curriculum, () => setAside(curriculum, false)),
  );
}

/** @param {string} key @param {Cockpit.CurriculumSummary} curriculum @param {() => unknown} act */
function curriculumButton(key, { curriculumId, title }, act) {
  const attributes = { "aria-label": `${t(key)}: ${title}`, "data-key": `${key}-${curriculumId}` };
  return button("button", t(key), act, attributes);
}

/** @param {Cockpit.CurriculumSummary} curriculum @param {boolean} isAside */
function setAside({ curriculumId }, isAside) {
  const isDone = () =>
    state.learner.day.putAside.some((each) => each.curriculumId === curriculumId) === isAside;
  return change(call("setAside", { curriculumId, body: { curriculumId, isAside } }), isDone);
}
