// The frame of a screen that does one thing: an exercise or a card. On a phone it is all there is.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { state } from "../../shared/state.js";
import { language, t } from "../../shared/texts.js";
import { shownCurriculum } from "../api.js";
import { nextStep } from "../day-run.js";
import { tintOf } from "./goal-parts.js";

/**
 * `top` stands beside the way out, which leads to `exit`.
 * @param {{ goal?: Cockpit.GoalSummary, exit: string, top?: Child }} frame @param {...Child} content
 */
export function stage({ goal, exit, top }, ...content) {
  const leave = h("a.round", { href: exit, "aria-label": t("finish") }, icon("close"));
  return h(".narrow.stack.stage.tinted", tintOf(goal), h(".stage-top", leave, top), content);
}

/** In the day's run, this leads to its next step. @param {string} style @param {string} label */
export function onwardButton(style = "button.primary.large", label = t("go_on")) {
  return button(style, label, nextStep, { "data-key": "onward" });
}

/** For whom and what the stage is set. Work on it outlives a redraw while this stays the same. */
export function occasion() {
  return JSON.stringify([state.learner?.id, shownCurriculum(), location.hash, language()]);
}
