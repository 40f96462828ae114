// What can be done about a goal or a topic: one main action, and the rest beneath it.

import { button, note } from "../../shared/controls.js";
import { closeDialogs, confirmThen } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { call } from "../api.js";
import { lessonAddress } from "../day-run.js";
import { deadlineButton } from "./deadline-form.js";
import { chatButton, detourButton } from "./detours.js";
import { examWays } from "./exam-ways.js";
import { knowingActions } from "./knowing.js";
import { practiceLink } from "./portion.js";

/**
 * The first way to learn is the main action. What takes something back never is.
 * @param {Cockpit.GoalDetail} detail @param {Write} write
 */
export function goalActions(detail, write) {
  const ways = detail.goal.progress ? waysInTopic(detail, write) : waysToLearn(detail, write);
  const [main, ...others] = ways.filter(Boolean);
  main?.classList.replace("quiet", "button");
  main?.classList.add("primary", "large");
  const rest = [
    knowingActions(detail, write),
    deadlineButton(detail.goal, write),
    undoButton(detail, write),
  ];
  return [main, h(".actions.minor", others, rest), replaces(detail.goal)];
}

/** @param {Cockpit.GoalDetail} detail @param {Write} write */
function waysToLearn(detail, write) {
  const { goal, deck, exam, curriculumId } = detail;
  const { goalId, kind, status, hasExercises, checked } = goal;
  const canStart = ["active", "available"].includes(status);
  const lesson =
    hasExercises &&
    h("a.quiet", { href: lessonAddress(goalId), onclick: closeDialogs }, t("start_exercises"));
  return [
    status === "outside" && widenButton(detail, write),
    canStart && lesson,
    ...(canStart && exam ? examWays(detail, "quiet", "quiet") : []),
    canStart && !exam && chatButton(t(`start_${kind}`), { ...goal, curriculumId }, "quiet"),
    deck && practiceLink(deck, "quiet"),
    // An assumed goal could also be reviewed, which would be a second button for the same test.
    ...detours(detail).slice(0, 1),
    status === "mastered" && !checked && !goal.assumed && lesson,
    status === "available" && activateButton(detail, write),
  ];
}

/** @param {Cockpit.GoalDetail} detail @param {Write} write */
function waysInTopic(detail, write) {
  const { goalId, status } = detail.goal;
  return [
    status === "outside" && widenButton(detail, write),
    ...detours(detail),
    !isFocus(goalId) && focusButton(detail, write),
  ];
}

/** @param {Cockpit.GoalDetail} detail */
function detours({ purposes = [], goal }) {
  const all = /** @type {Wish["purpose"][]} */ (purposes);
  return all.map((purpose) => detourButton(purpose, goal, { style: "quiet" }));
}

/** Says beforehand what choosing this goal would end. @param {Cockpit.GoalSummary} goal */
function replaces({ goalId, status, progress }) {
  const { activeGoal } = state.learner.overview;
  if (progress) return isFocus(goalId) && note("plain", t("is_scope"));
  const wouldEnd = activeGoal && status === "available";
  return wouldEnd && h("p.muted.small", t("replaces_goal", { title: activeGoal.title }));
}

/** @param {Cockpit.GoalDetail} detail @param {Write} write */
function activateButton({ goal: { goalId }, curriculumId }, write) {
  const request = () => call("setActiveGoal", { body: { curriculumId, goalId } });
  return button("quiet", t("activate"), () =>
    write(request(), (now) => now.goal.status === "active"),
  );
}

/** @param {Cockpit.GoalDetail} detail @param {Write} write */
function undoButton({ goal: { goalId, title, status, assumed, progress }, curriculumId }, write) {
  const request = () => call("undoMastery", { body: { curriculumId, goalId } });
  const undo = () => write(request(), (now) => now.goal.status !== "mastered");
  const values = { title, curriculum: state.learner.overview.curriculum.title };
  const isShown = status === "mastered" && !assumed && !progress;
  return isShown && button("quiet", t("undo"), () => confirmThen("undo", undo, { values }));
}

function focusIds() {
  return state.learner.overview.scope.map((each) => each.goalId);
}

/** @param {string} goalId */
function isFocus(goalId) {
  return focusIds().length === 1 && focusIds()[0] === goalId;
}

/** @param {Cockpit.GoalDetail} detail @param {Write} write */
function widenButton({ goal: { goalId }, curriculumId }, write) {
  const request = () =>
    call("setScope", { body: { curriculumId, goalIds: [...focusIds(), goalId] } });
  return button("quiet", t("scope_add"), () =>
    write(request(), (now) => now.goal.status !== "outside"),
  );
}

/** @param {Cockpit.GoalDetail} detail @param {Write} write */
function focusButton({ goal: { goalId, title }, curriculumId }, write) {
  const { scope, activeGoal } = state.learner.overview;
  const focus = () =>
    write(call("setScope", { body: { curriculumId, goalIds: [goalId] } }), () => isFocus(goalId));
  const values = { title, before: scope.map((each) => each.title).join(" · ") };
  const extra = activeGoal && h("p", t("may_end_goal", { title: activeGoal.title }));
  return button("quiet", t("scope_set"), () =>
    confirmThen("replace_focus", focus, { values, extra }),
  );
}
