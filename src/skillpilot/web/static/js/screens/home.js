// The overview: what is next, and how far the learner has come.

import { button, heading } from "../controls.js";
import { h, svg } from "../dom.js";
import { goals } from "../goal-requests.js";
import { change, state } from "../state.js";
import { moment, percent, t } from "../texts.js";
import { chart } from "./chart.js";
import { choice } from "./choices.js";
import { goalRows, legend, openFoundations, tally } from "./goal-parts.js";
import { openGoal } from "./goal.js";
import { startButton } from "./launch.js";

const LISTED_GOALS = 4;
const MOST_LARGE_TILES = 200;

export function homeScreen() {
  const { overview, course, history } = state.learner;
  return h(
    ".stack.loose",
    h("section.card.hero", h(".stack", nextStep(overview), actions(overview)), ring(overview)),
    overview.foundations && foundations(overview.foundations),
    h(".pair", upNext(overview), h("section.card", h("h2", t("history")), chart(history))),
    areas(course),
  );
}

function nextStep({ phase, activeGoal, curriculum, scope, returnAt }) {
  const where = scope.map((each) => each.title).join(" · ") || curriculum.title;
  const title = activeGoal?.title ?? t(`${phase}_title`);
  const text = t(activeGoal ? "active_text" : `${phase}_text`, {
    time: returnAt && moment(returnAt),
  });
  return h(".stack.tight", h("p.eyebrow", where), heading(title), h("p.muted", text));
}

function actions({ activeGoal, decks }) {
  const due = decks.reduce((sum, deck) => sum + deck.due, 0);
  return h(
    ".actions",
    startButton(t("start_learning")),
    activeGoal &&
      button("button", t("about_goal"), () => openGoal(activeGoal.goalId), { "data-key": "about" }),
    due > 0 && h("a.button", { href: "#cards" }, t("cards_due", { count: due })),
  );
}

function ring({ progress, scopeProgress = progress }) {
  const circle = { cx: 50, cy: 50, r: 44, pathLength: 1 };
  const share = scopeProgress.mastered / scopeProgress.total;
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    svg("circle.track", circle),
    share > 0 && svg("circle.done", { ...circle, "stroke-dasharray": `${share} 1` }),
  );
  const isPart = scopeProgress.total < progress.total;
  return h(
    ".score",
    h(".ring", picture, h("strong", percent(scopeProgress))),
    h(
      "",
      h("p", t("mastered_of", scopeProgress)),
      isPart && h("p.muted.small", t("overall", progress)),
    ),
  );
}

function foundations(open) {
  return h("section.card", h("h2", t("foundations_title")), openFoundations(open, openGoal));
}

function areas({ top, areas, statuses }) {
  const present = new Set(statuses.map((each) => each.status));
  return h(
    "section.stack",
    h(".split.wrapping", h("h2", t("areas")), legend(present)),
    h(top.progress?.total > MOST_LARGE_TILES ? "ul.areas.fine" : "ul.areas", areas.map(area)),
  );
}

function area({ goal: { goalId, title, progress }, tiles: runs }) {
  const tiles = runs.map(({ status, count }) =>
    Array.from({ length: count }, () => h(`i.tile.${status}`)),
  );
  const mosaic = h(".mosaic", { "aria-hidden": true }, tiles);
  const href = `#map?${new URLSearchParams({ goal: goalId })}`;
  return h(
    "li",
    h("a.card.area", { href }, h(".split", h("h3", title), progress && tally(progress)), mosaic),
  );
}

function upNext({ curriculum, nextGoals, scopeOptions, phase }) {
  const next = nextGoals.filter((goal) => goal.status !== "active").slice(0, LISTED_GOALS);
  const isStuck = ["scope_complete", "waiting"].includes(phase) && scopeOptions.length > 0;
  return h(
    "section.card",
    h(
      ".split",
      h("h2", t(isStuck ? "next_areas" : "next_goals")),
      h("a.quiet", { href: "#map" }, t("all_goals")),
    ),
    isStuck
      ? nextScopes(curriculum, scopeOptions)
      : next.length
        ? goalRows(next, openGoal)
        : h("p.muted", t("no_next_goals")),
  );
}

function nextScopes({ curriculumId }, options) {
  const offer = ({ goalId, title }) =>
    choice(title, null, () => change(goals.setScope(curriculumId, [goalId])));
  return h("ul.choices", options.map(offer));
}
