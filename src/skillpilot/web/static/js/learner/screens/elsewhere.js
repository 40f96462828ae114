// The learner's other curricula: what is due there, and which of them are put aside.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { change } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { call, chooseCurriculum } from "../api.js";
import { isInCurriculum } from "../learner.js";

/** @param {Cockpit.LearnerDay} day */
export function elsewhereCard({ curricula, putAside }) {
  const others = curricula.filter((each) => !isInCurriculum(each.curriculum.curriculumId));
  const items = [...others.map(otherItem), ...putAside.map(asideItem)];
  return items.length > 0 && h("section.card", h("h2", t("elsewhere")), h("ul.stack", items));
}

/** @param {Cockpit.CurriculumDay} part */
function otherItem({ curriculum, deadlines, reviews, dueCards }) {
  const counts = t("elsewhere_due", { reviews: reviews.length, cards: dueCards });
  const open = () => change(chooseCurriculum(curriculum.curriculumId));
  return h(
    "li.stack.tight",
    h("h3", curriculum.title),
    deadlines.map(({ sentence }) => h("p", sentence)),
    reviews.length + dueCards > 0 && h("p", counts),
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
  return change(call("setAside", { curriculumId, body: { curriculumId, isAside } }));
}
