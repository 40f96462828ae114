// How a lesson has ended: a goal reached, a level found, a review passed or missed.

import { button } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { kindOfOutcome, outcomeBanner } from "../../shared/progress.js";
import { state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { isInRun, lessonAddress } from "../day-run.js";
import { goalRows, topicProgress } from "./goal-parts.js";
import { openGoal } from "./goal.js";
import { onwardButton } from "./stage.js";

/** @param {import("../lesson.js").Lesson} lesson */
export function outcome({ outcome, detail }) {
  const { goal, topics } = detail;
  const kind = kindOfOutcome(outcome, goal);
  const topic = goal.progress ? goal : topics.at(-1);
  return [
    outcomeBanner(outcome, goal),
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
