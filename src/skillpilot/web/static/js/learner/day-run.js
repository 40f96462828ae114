// Runs the day's steps one after the other. The address names the step, so a reload stays in it.

import { screenQuery } from "../shared/fragment.js";
import { change, refresh, state, subscribe } from "../shared/state.js";
import { addressOf } from "./address.js";
import { chooseCurriculum, shownCurriculum } from "./api.js";
import { isInCurriculum } from "./learner.js";

/** The steps that the learner has left behind, although the server still lists their like. */
const passed = new Set();
/** @type {string} */
let passedBy;
/** The curriculum whose next goal Today has named. The run may pass through others. @type {string} */
let promisedIn;
subscribe(() => {
  const owner = `${state.learner?.id} ${state.learner?.day.day}`;
  if (owner === passedBy) return;
  passed.clear();
  [passedBy, promisedIn] = [owner, null];
});

export function stepsLeft() {
  return state.learner.day.steps.filter((step) => !passed.has(nameOf(step)));
}

/** The day's part of the curriculum that the page shows. */
export function shownDay() {
  return state.learner.day.curricula.find((each) => isInCurriculum(each.curriculum.curriculumId));
}

export function isInRun() {
  return screenQuery().has("step");
}

/** @param {Cockpit.DayStep} step */
export function beginStep(step) {
  promisedIn = stepsLeft().find((each) => each.kind === "learn")?.curriculumId;
  return enter(step);
}

/** @param {Cockpit.DayStep} step */
async function enter(step) {
  await turnToCurriculum(step.curriculumId);
  const goal = (step.goal ?? state.learner.overview.round).goalId;
  location.hash = addressOf(step.goal ? "learn" : "practice", goal, { step: nameOf(step) });
}

/** Leaves the present step, done or not. The run ends on Today. */
export async function nextStep() {
  const name = screenQuery().get("step");
  // A goal that has just been marked as known may be due for review at once.
  passed.add(["review", shownCurriculum(), screenQuery().get("goal")].join());
  await refresh({ ifChanged: true });
  if (stepsLeft().some((step) => nameOf(step) === name)) passed.add(name);
  if (stepsLeft()[0]?.kind === "learn" && promisedIn) await passOnTo(promisedIn);
  // Whoever began with the reviews does those first.
  const [kind] = name.split(",");
  const step = stepsLeft().find((each) => each.kind === kind) ?? stepsLeft()[0];
  if (!step) return location.assign("#home");
  await passOnTo(step.curriculumId);
  return enter(step);
}

/** The last step's screen must not be drawn for another curriculum. @param {string} curriculumId */
function passOnTo(curriculumId) {
  if (!isInCurriculum(curriculumId)) history.replaceState(null, "", "#home");
  return turnToCurriculum(curriculumId);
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
  return addressOf("learn", goalId, { at: String(state.learner.overview.revision) });
}

/**
 * A day has one goal that no deadline asks for, whichever that is.
 * @param {Cockpit.DayStep} step
 */
function nameOf({ kind, curriculumId, goal }) {
  return kind === "learn" ? kind : [kind, curriculumId, goal?.goalId].join();
}
