// Calls the cockpit contract, always about the curriculum that the page shows.

import { OPERATIONS } from "../operations/cockpit.js";
import { clientOf, LASTING } from "../shared/client.js";
import { currentKey } from "../shared/identity.js";
import { Dropped, isUnanswered, outcomeOf } from "../shared/requests.js";
import { state } from "../shared/state.js";

/** For a request that moves all of a learner's data. */
export const LARGE = { lasting: true, seconds: 900 };

/** @type {Client<Cockpit.operations>} */
export const call = clientOf(OPERATIONS, () => ({
  skillpilotId: currentKey(),
  curriculumId: shownCurriculum(),
}));

/** What the page showed when it last chose a curriculum. @type {Learner} */
let beforeChoice;

export function shownCurriculum() {
  const { learner } = state;
  return learner?.id === currentKey() ? learner?.overview.curriculum?.curriculumId : undefined;
}

/** After a choice of its own, or the loss of its curriculum, the page takes the one chosen last. */
export function loadOverview() {
  const ofLastChoice = () => call("getOverview", { curriculumId: undefined }, LASTING);
  if (state.learner === beforeChoice) return ofLastChoice();
  return call("getOverview", {}, LASTING).then((overview) =>
    overview.curriculum || !shownCurriculum() ? overview : ofLastChoice(),
  );
}

/**
 * Wraps a request that may choose another curriculum, so that the next refresh follows it.
 *
 * @template T @param {Promise<T>} request
 */
export async function choosing(request) {
  const { reason: error } = await outcomeOf(request);
  if (!error || isUnanswered(error) || (error instanceof Dropped && !error.cause))
    beforeChoice = state.learner;
  return request;
}

/** @param {string} curriculumId */
export function chooseCurriculum(curriculumId) {
  return choosing(call("setCurriculum", { body: { curriculumId } }));
}

/** @param {Cockpit.SetupDraft} body */
export function previewSetup(body) {
  return call("previewSetup", { body });
}

/**
 * For the next chat: a goal to learn or, with a `purpose`, a check, review or placement.
 *
 * @param {Wish} wish
 */
export function takeUp({ curriculumId, goalId, purpose }) {
  return purpose
    ? call("beginDetour", { body: { curriculumId, goalId, purpose } })
    : call("setActiveGoal", { body: { curriculumId, goalId } });
}

/**
 * A list keeps its rows while another screen is shown, so its replies are always wanted.
 *
 * @param {Cockpit.GoalListing} body
 */
export function listGoals(body) {
  return call("listGoals", { body }, LASTING);
}
