// Checks, reviews and placements. They are done with exercises, or else in the chat.

import { button } from "../../shared/controls.js";
import { closeDialogs, confirmThen } from "../../shared/dialogs.js";
import { change, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { call, takeUp } from "../api.js";
import { lessonAddress } from "../day-run.js";
import { knowsDetours } from "./hand-over.js";
import { startButton } from "./launch.js";

/**
 * Nothing, where the operator has switched the chats off.
 * @param {Child} label @param {Wish} wish @param {string} style @param {Attributes} [attributes]
 */
export function chatButton(label, wish, style, attributes) {
  const { ownComputer, chatApps } = state.site;
  return (ownComputer || chatApps.length > 0) && startButton(label, wish, style, attributes);
}

/**
 * `isOneOfMany` adds the goal's title to the name that a screen reader gives the button.
 * @param {Wish["purpose"]} purpose @param {Cockpit.GoalSummary} goal
 */
export function detourButton(purpose, goal, { style = "button", isOneOfMany = false } = {}) {
  const { curriculumId } = state.learner.overview.curriculum;
  const label = t(
    purpose === "review" && goal.kind === "topic" ? "start_rehearsal" : `start_${purpose}`,
  );
  const attributes = {
    "data-key": `${purpose}-${goal.goalId}`,
    "aria-label": isOneOfMany ? `${label}: ${goal.title}` : null,
  };
  const wish = { ...goal, purpose, curriculumId };
  if (goal.hasExercises) return button(style, label, () => beginHere(wish), attributes);
  const hasChat = Boolean(state.site.ownComputer) || state.site.chatApps.some(knowsDetours);
  return hasChat && startButton(label, wish, style, attributes);
}

/** @param {Wish} wish */
function beginHere(wish) {
  const underWay = () => state.learner.overview.today.detour;
  const isBegun = () =>
    underWay()?.goal.goalId === wish.goalId && underWay().purpose === wish.purpose;
  async function begin() {
    if (!isBegun()) await change(takeUp(wish), isBegun);
    closeDialogs();
    location.hash = lessonAddress(wish.goalId);
  }
  if (!underWay() || isBegun()) return begin();
  confirmThen("replace_detour", begin, { values: { title: underWay().goal.title } });
}

/** @param {Cockpit.Detour} detour @param {string} curriculumId */
export function leaveButton({ purpose, goal }, curriculumId) {
  const end = () => call("endDetour", { body: { curriculumId, goalId: goal.goalId } });
  const leave = () => change(end(), () => !state.learner.overview.today.detour);
  return button("quiet", t(`leave_${purpose}`), leave);
}
