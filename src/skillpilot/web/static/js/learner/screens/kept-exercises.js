// The exercises that were missed, with what was typed, and those that were flagged.

import { button } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialogs.js";
import { h, prose } from "../../shared/dom.js";
import { t } from "../../shared/texts.js";
import { call, shownCurriculum } from "../api.js";

/** @typedef {(request: Promise<unknown>) => Promise<void>} Apply */

export function openKeptExercises() {
  const dialog = openDialog();
  async function draw() {
    const { exercises } = await call("listKeptExercises");
    dialog.fill(
      t("kept_title"),
      content(exercises, (request) => request.then(draw)),
    );
  }
  return dialog.visit(draw);
}

/** @param {Cockpit.KeptExercise[]} exercises @param {Apply} apply */
function content(exercises, apply) {
  const forget = () => apply(call("deleteTypedAnswers", { body: {} }));
  return [
    h("p.muted", t(exercises.length ? "kept_text" : "kept_none")),
    h(
      "ul.stack",
      exercises.map((each) => item(each, apply)),
    ),
    exercises.some((each) => each.missedAt) && button("button", t("kept_delete"), forget),
  ];
}

/** @param {Cockpit.KeptExercise} exercise @param {Apply} apply */
function item({ goalId, goalTitle, exerciseId, promptHtml, typed, isFlagged }, apply) {
  const body = { curriculumId: shownCurriculum(), goalId, exerciseId, isFlagged: false };
  return h(
    "li.task",
    h("p.eyebrow", goalTitle),
    promptHtml && prose(promptHtml),
    typed && h("p.muted", t("kept_typed", { typed })),
    isFlagged && button("button", t("unflag"), () => apply(call("flagExercise", { body }))),
  );
}
