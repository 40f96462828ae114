// How a lesson has ended: a goal reached, a level found, a review passed or missed.

import { button, heading } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { isInRun, lessonAddress } from "../day-run.js";
import { goalRows, topicProgress } from "./goal-parts.js";
import { openGoal } from "./goal.js";
import { medal, onwardButton } from "./stage.js";

/** @type {Record<string, string>} */
const SYMBOLS = { checked: "checked", shown: "checked", placed: "placement", missed: "again" };

/** @param {import("../lesson.js").Lesson} lesson */
export function outcome({ outcome, detail }) {
  const { goal, topics } = detail;
  const kind = kindOf(outcome, goal);
  const topic = goal.progress ? goal : topics.at(-1);
  const values = { title: goal.title, count: outcome.ended?.credited ?? 0 };
  return [
    h(
      ".stack.outcome",
      medal(SYMBOLS[kind] ?? "mastered"),
      heading(t(`outcome_${kind}_title`)),
      h("p.lead", t(`outcome_${kind}_text`, values)),
    ),
    topic && h("section.card", topicProgress(topic), credits(kind, detail)),
    outcome.unlocked &&
      h(
        "section.card",
        h("h2", t("unlocked")),
        goalRows(
          outcome.unlocked.map((each) => ({ ...each, line: "" })),
          openGoal,
        ),
      ),
    h(".stack.tight.ways-on", isInRun() ? onwardButton() : waysOn(goal)),
  ];
}

/** @param {Partial<Cockpit.ExerciseProgress>} outcome @param {Cockpit.GoalSummary} goal */
function kindOf({ reached, ended }, { kind }) {
  if (ended?.purpose === "placement") return ended.credited ? "placed" : "unplaced";
  if (kind === "topic") return ended ? "rehearsed" : "over";
  return reached ?? (ended ? (ended.passed ? "passed" : "missed") : "over");
}

/** @param {Cockpit.GoalSummary} done */
function waysOn(done) {
  const { activeGoal, nextGoals } = state.learner.overview;
  const next = [activeGoal, ...nextGoals].find(
    (each) => each?.hasExercises && each.goalId !== done.goalId,
  );
  return [
    next && h("a.button.primary.large", { href: lessonAddress(next.goalId) }, t("next_goal")),
    h(next ? "a.quiet" : "a.button.primary.large", { href: "#home" }, t("back_to_today")),
  ];
}

/** A placement can be undone in its topic's dialog. @param {string} kind @param {Cockpit.GoalDetail} detail */
function credits(kind, { goal }) {
  return kind === "placed" && button("quiet", t("see_or_undo"), () => openGoal(goal.goalId));
}
