// Runs the day's steps one after the other. The address names the step, so a reload stays in it.

import { screenQuery } from "../shared/fragment.js";
import { change, refresh, state, subscribe } from "../shared/state.js";
import { chooseCurriculum } from "./api.js";
import { isInCurriculum } from "./learner.js";

/** The steps that the learner has left behind, although the server still lists their like. */
const passed = new Set();
/** @type {string} */
let passedBy;
subscribe(() => {
  const owner = `${state.learner?.id} ${state.learner?.day.day}`;
  if (owner !== passedBy) passed.clear();
  passedBy = owner;
});

export function stepsLeft() {
  return state.learner.day.steps.filter((step) => !passed.has(nameOf(step)));
}

export function isInRun() {
  return screenQuery().has("step");
}

/** @param {Cockpit.DayStep} step */
export async function beginStep(step) {
  await turnToCurriculum(step.curriculumId);
  const goal = (step.goal ?? state.learner.overview.round).goalId;
  const query = new URLSearchParams({ goal, step: nameOf(step) });
  location.hash = `${step.goal ? "learn" : "practice"}?${query}`;
}

/** Leaves the present step, done or not. The run ends on Today. */
export async function nextStep() {
  const name = screenQuery().get("step");
  await refresh({ ifChanged: true });
  if (stepsLeft().some((step) => nameOf(step) === name)) passed.add(name);
  const [step] = stepsLeft();
  if (!step) return (location.hash = "home");
  // This step's screen must not be drawn for the next one's curriculum.
  if (!isInCurriculum(step.curriculumId)) history.replaceState(null, "", "#home");
  return beginStep(step);
}

/** @param {string} curriculumId */
export async function turnToCurriculum(curriculumId) {
  const isThere = () => isInCurriculum(curriculumId);
  if (!isThere()) await change(chooseCurriculum(curriculumId), isThere);
}

/**
 * With the revision, a goal's second lesson has another address than the one that has just ended.
 * @param {string} goalId
 */
export function lessonAddress(goalId) {
  const at = String(state.learner.overview.revision);
  return `#learn?${new URLSearchParams({ goal: goalId, at })}`;
}

/**
 * A day has one goal that no deadline asks for, whichever that is.
 * @param {Cockpit.DayStep} step
 */
function nameOf({ kind, curriculumId, goal }) {
  return kind === "learn" ? kind : [kind, curriculumId, goal?.goalId].join();
}
