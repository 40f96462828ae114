// Checks, reviews and placements, which the page begins and the chat carries out.

import { button } from "../../shared/controls.js";
import { change, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { call } from "../api.js";
import { knowsDetours } from "./hand-over.js";
import { startButton } from "./launch.js";

export function canStartDetours() {
  return Boolean(state.site.ownComputer) || state.site.chatApps.some(knowsDetours);
}

/**
 * `isOneOfMany` adds the goal's title to the name that a screen reader gives the button.
 * @param {Wish["purpose"]} purpose @param {Cockpit.GoalSummary} goal
 */
export function detourButton(purpose, goal, { isOneOfMany = false } = {}) {
  const { curriculumId } = state.learner.overview.curriculum;
  const label = t(
    purpose === "review" && goal.kind === "topic" ? "start_rehearsal" : `start_${purpose}`,
  );
  const attributes = {
    "data-key": `${purpose}-${goal.goalId}`,
    "aria-label": isOneOfMany ? `${label}: ${goal.title}` : null,
  };
  const wish = { ...goal, purpose, curriculumId };
  return canStartDetours() && startButton(label, wish, "button", attributes);
}

/** @param {Cockpit.Detour} detour @param {string} curriculumId */
export function leaveButton({ purpose, goal }, curriculumId) {
  const leave = () => change(call("endDetour", { body: { curriculumId, goalId: goal.goalId } }));
  return button("button", t(`leave_${purpose}`), leave);
}
