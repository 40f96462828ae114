// Today: what is next, what is due, and how far the learner has come.

import { button, heading } from "../../shared/controls.js";
import { h, svg } from "../../shared/dom.js";
import { change, state } from "../../shared/state.js";
import { opening, percent, t } from "../../shared/texts.js";
import { choice } from "../../shared/screens/choice-rows.js";
import { call } from "../api.js";
import { chart } from "./chart.js";
import { deadlinesCard } from "./deadlines.js";
import { leaveButton } from "./detours.js";
import { elsewhereCard } from "./elsewhere.js";
import { assumedShare, goalRows, legend, openFoundations, tally } from "./goal-parts.js";
import { openGoal } from "./goal.js";
import { startButton } from "./launch.js";
import { setbacksCard } from "./setbacks.js";
import { dueCard, shortcutsCard } from "./today.js";

const LISTED_GOALS = 4;
const MAX_LARGE_TILES = 200;

export function homeScreen() {
  const { overview, day, course, history } = state.learner;
  return h(
    ".stack.loose",
    h("section.card.hero", h(".stack", nextStep(overview), actions(overview)), ring(overview)),
    overview.foundations && foundations(overview.foundations),
    h(".pair", dueCard(overview), deadlinesCard(overview.today, openGoal)),
    elsewhereCard(day),
    setbacksCard(overview),
    h(".pair", upNext(overview), shortcutsCard(overview)),
    h("section.card", h("h2", t("history")), chart(history)),
    areas(course),
  );
}

/** @param {Cockpit.Overview} overview */
function nextStep({
  phase,
  activeGoal,
  curriculum,
  scope,
  nextGoals,
  returnAt,
  today: { detour },
}) {
  const where = scope.map((each) => each.title).join(" · ") || curriculum.title;
  const title = (detour?.goal ?? activeGoal)?.title ?? t(`${phase}_title`);
  const situation = detour?.purpose ?? (activeGoal ? "active" : phase);
  const text = t(`${situation}_text`, { time: returnAt && opening(returnAt) });
  const next =
    situation === "choosing_goal" &&
    h("p", h("strong", t("next_up", { title: nextGoals[0].title })));
  return h(".stack.tight", h("p.eyebrow", where), heading(title), next, h("p.muted", text));
}

/** @param {Cockpit.Overview} overview */
function actions({ activeGoal, curriculum, round, today: { detour } }) {
  const due = round?.due;
  return h(
    ".actions",
    startButton(t("start_learning")),
    detour && leaveButton(detour, curriculum.curriculumId),
    activeGoal &&
      !detour &&
      button("button", t("about_goal"), () => openGoal(activeGoal.goalId), { "data-key": "about" }),
    due > 0 && h("a.button", { href: "#cards" }, t("cards_due", { count: due })),
  );
}

/** @param {Cockpit.Overview} overview */
function ring({ progress, scopeProgress = progress }) {
  const circle = { cx: 50, cy: 50, r: 44, pathLength: 1 };
  const { mastered, assumed = 0, total } = scopeProgress;
  /** @param {string} style @param {number} count */
  const arc = (style, count) =>
    count > 0 && svg(`circle.${style}`, { ...circle, "stroke-dasharray": `${count / total} 1` });
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    svg("circle.track", circle),
    assumed > 0 && arc("done.assumed", mastered),
    arc("done", mastered - assumed),
  );
  const isPart = scopeProgress.total < progress.total;
  return h(
    ".score",
    h(".ring", picture, h("strong", percent(scopeProgress))),
    h(
      "",
      h("p", t("mastered_of", { mastered: scopeProgress.mastered, total: scopeProgress.total })),
      assumed > 0 && h("p.muted.small", assumedShare(scopeProgress)),
      isPart &&
        h("p.muted.small", t("overall", { mastered: progress.mastered, total: progress.total })),
    ),
  );
}

/** @param {Cockpit.Foundations} open */
function foundations(open) {
  return h("section.card", h("h2", t("foundations_title")), openFoundations(open, openGoal));
}

/** @param {Cockpit.Areas} areas */
function areas({ top, areas, statuses }) {
  const present = new Set(statuses.map((each) => each.status));
  return h(
    "section.stack",
    h(".split.wrapping", h("h2", t("areas")), legend(present)),
    h(top.progress?.total > MAX_LARGE_TILES ? "ul.areas.fine" : "ul.areas", areas.map(area)),
  );
}

/** @param {Cockpit.Area} area */
function area({ goal: { goalId, title, progress }, tiles: runs }) {
  const tiles = runs.map(({ status, count }) =>
    Array.from({ length: count }, () => h(`i.tile.${status}`)),
  );
  const mosaic = h(".mosaic", { "aria-hidden": true }, tiles);
  const href = `#map?${new URLSearchParams({ goal: goalId })}`;
  const top = h(".split", h("h3", title), progress && tally(progress));
  const assumed = progress?.assumed && h("p.muted.small", assumedShare(progress));
  return h("li", h("a.card.area", { href }, top, mosaic, assumed));
}

/** @param {Cockpit.Overview} overview */
function upNext({ curriculum, nextGoals, distinctScopeOptions, phase }) {
  const next = nextGoals.filter((goal) => goal.status !== "active").slice(0, LISTED_GOALS);
  const isStuck = ["scope_complete", "waiting"].includes(phase) && distinctScopeOptions.length > 0;
  return h(
    "section.card",
    h(
      ".split",
      h("h2", t(isStuck ? "next_areas" : "next_goals")),
      h("a.quiet", { href: "#map" }, t("all_goals")),
    ),
    isStuck
      ? nextScopes(curriculum, distinctScopeOptions)
      : next.length
        ? goalRows(next, openGoal)
        : h("p.muted", t("no_next_goals")),
  );
}

/** @param {Cockpit.CurriculumSummary} curriculumSummary @param {Cockpit.GoalSummary[]} options */
function nextScopes({ curriculumId }, options) {
  /** @param {Cockpit.GoalSummary} goalSummary */
  const offer = ({ goalId, title }) =>
    choice(title, null, () =>
      change(call("setScope", { body: { curriculumId, goalIds: [goalId] } })),
    );
  return h("ul.choices", options.map(offer));
}
