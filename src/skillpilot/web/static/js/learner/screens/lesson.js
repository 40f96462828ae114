// One exercise at a time, for learning, checks, reviews, rehearsals and placements.

import { attempt } from "../../shared/actions.js";
import { button, heading, note } from "../../shared/controls.js";
import { h, prose } from "../../shared/dom.js";
import { lessonProgress, lessonRemark } from "../../shared/exercise.js";
import { icon } from "../../shared/icons.js";
import { state, subscribe } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { shownCurriculum } from "../api.js";
import { isInRun } from "../day-run.js";
import { Lesson } from "../lesson.js";
import { goalRows } from "./goal-parts.js";
import { openGoal } from "./goal.js";
import { chatButton } from "./detours.js";
import { examWays, heldNote } from "./exam-ways.js";
import { outcome } from "./outcome.js";
import { practiceLink } from "./portion.js";
import { occasion, onwardButton, stage } from "./stage.js";

const OTHER_GOALS = 3;

/**
 * Outlives a redraw, with what is typed in it, and ends with the screen or the login.
 * @type {Lesson}
 */
let lesson = null;
/** @type {string} */
let lessonOccasion = null;
subscribe(() => occasion() !== lessonOccasion && leave());
addEventListener("hashchange", leave);

function leave() {
  [lesson, lessonOccasion] = [null, null];
}

/** @param {string} goalId */
export function lessonScreen(goalId) {
  if (occasion() !== lessonOccasion) begin(goalId);
  const { detail, given } = lesson;
  const top = !lesson.outcome && given && lessonProgress(given);
  return stage({ goal: given?.goal ?? detail?.goal, exit: "#home", top }, content(lesson));
}

/** @param {string} goalId */
function begin(goalId) {
  /** @param {Wish} wish */
  const explain = (wish) => chatButton(t("explain_in_chat"), wish, "quiet");
  [lesson, lessonOccasion] = [
    new Lesson({ curriculumId: shownCurriculum(), goalId }, explain),
    occasion(),
  ];
  attempt(() => lesson.begin());
}

/** @param {Lesson} lesson */
function content(lesson) {
  const { failure, detail, given, view } = lesson;
  if (failure) return notLoaded(lesson);
  if (!detail) return heading(h("span.unseen", t("loading_title")));
  if (lesson.outcome) return outcome(lesson);
  return [title(lesson), view ? [lessonRemark(given), view.element] : withoutExercise(lesson)];
}

/** @param {Lesson} lesson */
function notLoaded(lesson) {
  return [
    heading(t("lesson_not_loaded")),
    h("p.error", { role: "alert" }, lesson.failure),
    button("button.primary.large", t("try_again"), () => lesson.begin()),
  ];
}

/** @param {Lesson} lesson */
function title({ detail, given }) {
  const { goalId, title, kind } = given?.goal ?? detail.goal;
  const isRehearsal = given?.purpose === "review" && detail.goal.kind === "topic";
  const purpose = isRehearsal ? "rehearsal" : (given?.purpose ?? kind);
  const about = button("round", icon("info"), () => openGoal(goalId), {
    "aria-label": t("about_goal"),
    "data-key": "about",
  });
  return h(
    ".split.lesson-title",
    h(".grow", h("p.eyebrow", t(`doing_${purpose}`)), heading(title)),
    about,
  );
}

/** The chat, the learner's own word, or another goal. @param {Lesson} lesson */
function withoutExercise(lesson) {
  const { detail, given } = lesson;
  const isOwn = detail.goal.kind !== "topic";
  return [
    h("section.card", isOwn ? prose(detail.descriptionHtml) : h("p", given.goal.line)),
    given?.message && note("plain", given.message),
    h(".stack.tight.ways-on", inTheChat(lesson), given && ownWord(lesson)),
    (!given || given.purpose === "learn") && otherGoals(detail.goal),
    isInRun() && onwardButton("quiet", t("not_today")),
  ];
}

/** @param {Lesson} lesson */
function inTheChat({ detail, given }) {
  const { goal, deck, exam, curriculumId } = detail;
  const style = "button.primary.large";
  // A chat goes on with what is under way, and offers the reviews that are due.
  if (given && given.purpose !== "learn") return chatButton(t("go_on_in_chat"), undefined, style);
  const canStart = ["active", "available"].includes(goal.status);
  if (canStart && exam) return examWays(detail, style, "button.large");
  if (goal.kind === "exam" && detail.returnAt) return heldNote(detail.returnAt);
  return [
    canStart && chatButton(t(`start_${goal.kind}`), { ...goal, curriculumId }, style),
    deck && practiceLink(deck, "button.large"),
  ];
}

/** @param {Lesson} lesson */
function ownWord(lesson) {
  const { purpose, goal } = lesson.given;
  return [
    (purpose !== "learn" || goal.status !== "mastered") &&
      button("button.large", t("know_goal"), () => lesson.judge(true)),
    purpose !== "learn" && button("button.large", t("dont_know"), () => lesson.judge(false)),
  ];
}

/** @param {Cockpit.GoalSummary} goal */
function otherGoals({ goalId }) {
  const { nextGoals } = state.learner.overview;
  const others = nextGoals.filter((each) => each.hasExercises && each.goalId !== goalId);
  const rows = goalRows(others.slice(0, OTHER_GOALS), openGoal);
  return others.length > 0 && h("section.stack.tight", h("h2", t("other_goals")), rows);
}
