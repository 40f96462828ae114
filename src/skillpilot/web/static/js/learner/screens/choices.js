// The choices that both the setup and the course page offer.

import { button, closeDialogs, openDialog } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { change } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { choice } from "../../shared/screens/choice-rows.js";
import { chooseCurriculum } from "../api.js";
import { isInCurriculum, offeredCurricula } from "../learner.js";

/** @param {Action} onChosen */
export function curriculumChoices(onChosen) {
  /** @param {string} curriculumId */
  const choose = (curriculumId) => async () => {
    await change(chooseCurriculum(curriculumId), () => isInCurriculum(curriculumId));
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
