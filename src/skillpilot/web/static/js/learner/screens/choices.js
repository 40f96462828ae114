// The choices that both the setup and the course page offer.

import { button } from "../../shared/controls.js";
import { closeDialogs, openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { change, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { chooseCurriculum } from "../api.js";
import { isInCurriculum, offeredCurricula } from "../learner.js";
import { catalogue } from "./catalogue.js";

/** @param {Action} onChosen */
export function curriculumChoices(onChosen) {
  /** @param {string} curriculumId */
  const choose = async (curriculumId) => {
    await change(chooseCurriculum(curriculumId), () => isInCurriculum(curriculumId));
    onChosen();
  };
  return [catalogue(offeredCurricula(), choose), ownCourse()];
}

function ownCourse() {
  const { materials, mostMaterials } = state.learner.own;
  const text = h(
    "span.grow",
    h("strong", t("own_link")),
    h("span.muted.small.detail", t("own_course_text")),
  );
  return (
    materials.length + mostMaterials > 0 &&
    h("a.choice.own-course", { href: "#own" }, h("span.badge", icon("plus")), text)
  );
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
