// The day's card: what is left to do, how long it takes, and the one button that runs it.

import { button, heading } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { change, state } from "../../shared/state.js";
import { dayOrMoment, opening, t, weekday } from "../../shared/texts.js";
import { tint } from "../../shared/tint.js";
import { choice } from "../../shared/screens/choice-rows.js";
import { call } from "../api.js";
import { beginStep, stepsLeft, turnToCurriculum } from "../day-run.js";
import { chatButton, leaveButton } from "./detours.js";
import { tintOf } from "./goal-parts.js";
import { openGoal } from "./goal.js";
import { medal } from "../../shared/progress.js";

const LISTED = 4;
const AT_AN_END = ["scope_complete", "curriculum_complete", "waiting"];
/** @type {Record<string, string>} */
const ICONS = { cards: "cards", review: "again", placement: "placement", check: "checked" };

export function dayCard() {
  const { overview, day } = state.learner;
  const steps = stepsLeft();
  const lead = steps.findLast((step) => step.goal) ?? steps[0];
  const { detour } = overview.today;
  return h(
    "section.card.hero.tinted",
    lead ? tintOfStep(lead) : tintOf(overview.activeGoal ?? overview.nextGoals[0]),
    h("p.eyebrow", weekday(day.day)),
    steps.length ? toDo(steps) : done(overview),
    h(
      ".actions",
      chatButton(t("learn_in_chat"), undefined, "quiet"),
      detour && leaveButton(detour, overview.curriculum.curriculumId),
    ),
  );
}

/** @param {Cockpit.DayStep[]} steps */
function toDo(steps) {
  const minutes = steps.reduce((sum, step) => sum + step.minutes, 0);
  const groups = grouped(steps);
  const more = groups.length - LISTED;
  return [
    heading(t("day_minutes", { count: minutes > 10 ? 5 * Math.round(minutes / 5) : minutes })),
    h(
      "ol.rows.agenda",
      groups.slice(0, LISTED).map(stepRow),
      more > 0 && h("li.muted.small.padded", t("and_more", { count: more })),
    ),
    button("button.large.go", [t("day_start"), icon("available")], () => beginStep(steps[0]), {
      "data-key": "day",
    }),
  ];
}

/** A subject's reviews share a row. @param {Cockpit.DayStep[]} steps */
function grouped(steps) {
  /** @type {Map<unknown, Cockpit.DayStep[]>} */
  const groups = new Map();
  for (const step of steps) {
    const key = step.kind === "review" ? `${step.curriculumId} ${step.subject}` : step;
    groups.set(key, [...(groups.get(key) ?? []), step]);
  }
  return [...groups.values()];
}

/** A goal's row opens the goal, and any other begins its step. @param {Cockpit.DayStep[]} group */
function stepRow([step, ...others]) {
  const { kind, goal, subject, curriculumId } = step;
  const isGoal = ["learn", "planned"].includes(kind);
  const title = others.length
    ? t("count_reviews", { count: others.length + 1 })
    : (goal?.title ?? t("count_cards", { count: step.cards }));
  const open = () => turnToCurriculum(curriculumId).then(() => openGoal(goal.goalId));
  const remark = goal && !others.length ? `${subject} · ${t(`doing_${kind}`)}` : subject;
  const key = { "data-key": `step-${kind}-${goal?.goalId}` };
  const row = button(
    "row",
    rowContent(ICONS[kind], title, remark),
    isGoal ? open : () => beginStep(step),
    key,
  );
  return h("li.tinted", tintOfStep(step), row);
}

/** @param {string} symbol @param {string} title @param {string} remark */
function rowContent(symbol, title, remark) {
  const text = h("span.grow", h("strong.detail", title), h("span.small.subject", remark));
  return [h("span.badge", icon(symbol ?? "flag")), text];
}

/** @param {Cockpit.DayStep} step */
function tintOfStep({ curriculumId, goal }) {
  return tint(curriculumId, goal?.subjectNumber);
}

/** @param {Cockpit.Overview} overview */
function done(overview) {
  const { phase, returnAt, heldExam, activeGoal, nextGoals } = overview;
  const situation = AT_AN_END.includes(phase) ? phase : "day_done";
  const text = heldExam
    ? t("exam_awaited", { title: heldExam.title, time: dayOrMoment(returnAt) })
    : t(`${situation}_text`, { time: returnAt && opening(returnAt) });
  // The day's cards are done, so a lesson is the better offer.
  const next = activeGoal ?? nextGoals.find(({ kind }) => kind !== "memory") ?? nextGoals[0];
  return [
    h(
      ".split",
      h(".stack.tight", heading(t(`${situation}_title`)), h("p", text)),
      medal("mastered"),
    ),
    AT_AN_END.includes(phase) ? nextScopes(overview) : next && oneMore(next),
  ];
}

/** @param {Cockpit.GoalSummary} goal */
function oneMore({ goalId, title }) {
  const content = rowContent("plus", title, t("one_more"));
  return h(
    ".agenda",
    button("row", content, () => openGoal(goalId), { "data-key": "one-more" }),
  );
}

/** @param {Cockpit.Overview} overview */
function nextScopes({ curriculum: { curriculumId }, scopeOptions: options }) {
  /** @param {Cockpit.GoalSummary} goalSummary */
  const offer = ({ goalId, title }) =>
    choice(title, null, () =>
      change(call("setScope", { body: { curriculumId, goalIds: [goalId] } })),
    );
  return (
    options.length > 0 && [h("p.small", t("becomes_focus")), h("ul.choices", options.map(offer))]
  );
}
