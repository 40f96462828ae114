// Today: the day's card, and beside it the deadlines, the topic at hand and what has been done.

import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { state } from "../../shared/state.js";
import { number, t } from "../../shared/texts.js";
import { addressOf } from "../address.js";
import { shownDay } from "../day-run.js";
import { otherCourses } from "./classes.js";
import { addDeadlineRow, deadlineRows } from "./deadlines.js";
import { detourButton } from "./detours.js";
import { elsewhereRow } from "./elsewhere.js";
import { openFoundations, tintOf, topicProgress } from "./goal-parts.js";
import { openGoal } from "./goal.js";
import { setbacksRow } from "./setbacks.js";
import { dayCard } from "./today.js";

/** @type {[keyof Cockpit.WorkDone, string][]} */
const WORK = [
  ["goals", "checked"],
  ["reviews", "again"],
  ["cards", "cards"],
];

export function homeScreen() {
  const { overview, day } = state.learner;
  const deadlines = deadlineRows(openGoal);
  const rest = [addDeadlineRow(), setbacksRow(overview), elsewhereRow(day)];
  return h(
    ".today",
    h(".stack", dayCard(), overview.foundations && foundations(overview.foundations)),
    h(
      ".stack",
      deadlines.length > 0 &&
        h("ul.card.rows.openers", { "aria-label": t("deadlines") }, deadlines),
      topicCard(),
      weekCard(day),
      h("ul.card.rows.openers", rest),
      otherCourses(),
    ),
  );
}

/** @param {Cockpit.Foundations} open */
function foundations(open) {
  return h("section.card", h("h2", t("foundations_title")), openFoundations(open, openGoal));
}

function topicCard() {
  const { overview, course } = state.learner;
  const topic = shownDay()?.topic ?? overview.scope.find((each) => each.progress) ?? course.top;
  if (!topic.progress) return null;
  const href = addressOf("map", topic.goalId);
  return h(
    "section.card.tinted.at-hand",
    tintOf(topic),
    h("a.plain", { href }, topicProgress(topic)),
    placementOffer(overview),
  );
}

/** It is for those who have just begun. Later, a topic's dialog has it. @param {Cockpit.Overview} overview */
function placementOffer({ scopeProgress, today: { placeable, detour } }) {
  const isNew = placeable.length > 0 && !detour && !scopeProgress.mastered;
  const offer = isNew && detourButton("placement", placeable[0], { style: "quiet" });
  return offer && h(".split.wrapping", h("p.muted.small", t("know_some")), offer);
}

/** @param {Cockpit.LearnerDay} day */
function weekCard({ doneToday, doneThisWeek }) {
  /** @param {(typeof WORK)[number]} work */
  const figure = ([name, symbol]) =>
    h(
      `li.${name}`,
      h("strong", icon(symbol), number(doneThisWeek[name])),
      h("span.muted.small", t(`done_${name}`, { count: doneThisWeek[name] })),
      doneToday[name] > 0 && h("span.small.fresh", t("done_today", { count: doneToday[name] })),
    );
  const hasWorked = WORK.some(([name]) => doneThisWeek[name]);
  return hasWorked && h("section.card.week", h("h2", t("this_week")), h("ul", WORK.map(figure)));
}
