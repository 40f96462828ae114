// All goals as a path of topics, with search. Only open topics are loaded, so size does not slow it.

import { attempt } from "../../shared/actions.js";
import { LASTING } from "../../shared/client.js";
import { button, heading } from "../../shared/controls.js";
import { focusByKey, h, keepingFocus, show } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { state, subscribe } from "../../shared/state.js";
import { number, t } from "../../shared/texts.js";
import { call, listGoals } from "../api.js";
import { shownDay } from "../day-run.js";
import { chart } from "./chart.js";
import { GoalList } from "./goal-list.js";
import {
  goalRow,
  masteredLine,
  searchField,
  STATUSES,
  statusOf,
  tintOf,
  topicProgress,
} from "./goal-parts.js";
import { meter } from "../../shared/progress.js";
import { openGoal } from "./goal.js";
import { openKeptExercises } from "./kept-exercises.js";

/** @typedef {{ list: GoalList, open: Map<string, Branch> }} Branch */
/**
 * @typedef {object} Browsing
 * @property {string} owner
 * @property {Branch} tree
 * @property {string} query
 * @property {Cockpit.StatusFilter} status
 * @property {GoalList} results
 * @property {GoalList} [awaited]
 * @property {HTMLElement} [body]
 */

/**
 * What is typed and open. It lives only here, and ends with the login or the curriculum.
 * @type {Browsing}
 */
let browsing = null;
subscribe(() => {
  if (browsing?.owner !== owner()) browsing = null;
});

function owner() {
  return `${state.learner?.id} ${state.learner?.overview.curriculum?.curriculumId}`;
}

/** @param {string} linkedId */
export function mapScreen(linkedId) {
  browsing ??= { owner: owner(), tree: branchOf(), query: "", status: null, results: null };
  const { course, history } = state.learner;
  browsing.body = h("section.tree");
  if (linkedId) reveal(linkedId);
  drawBody();
  const search = searchField(
    { value: browsing.query },
    () => browsing && attempt(find, browsing.body),
    (typed) => (browsing.query = typed),
  );
  return h(
    ".map",
    h(".stack", heading(t("map_title")), search, filters(course.statuses), browsing.body),
    h(
      ".stack",
      wholeCourse(course.top),
      h("section.card", h("h2", t("history")), chart(history)),
      course.top.hasExercises && button("quiet", t("kept_title"), openKeptExercises),
    ),
  );
}

/** @param {Cockpit.GoalSummary} top */
function wholeCourse(top) {
  const { progress } = state.learner.overview;
  return h(
    "section.card",
    h(
      ".split",
      button("quiet.whole", top.title, () => openGoal(top.goalId)),
    ),
    meter(progress),
    h("p.muted", masteredLine(progress)),
  );
}

function drawBody() {
  const { body, results, tree } = browsing;
  show(body, results ? results.view(hit, found) : parts(tree));
}

/** Opens the topics down to this one. @param {string} goalId */
function reveal(goalId) {
  const { tree } = Object.assign(browsing, { query: "", status: null, results: null });
  history.replaceState(null, "", "#map");
  attempt(async () => {
    const { topics } = await call("getGoal", { goalId });
    let branch = tree;
    await branch.list.load();
    for (const id of [...topics.map((each) => each.goalId), goalId]) {
      if (!branch.list.has(id)) continue;
      if (!branch.open.has(id)) branch.open.set(id, branchOf(id));
      await (branch = branch.open.get(id)).list.load();
    }
    if (browsing?.tree !== tree) return;
    drawBody();
    focusByKey(browsing.body, `topic-${goalId}`);
    browsing.body.querySelector(":focus")?.scrollIntoView({ block: "center" });
  });
}

/** The last results stay until the new ones are there, and a slower, older reply never shows. */
async function find() {
  const results = (browsing.awaited = resultsFor(browsing.query.trim(), browsing.status));
  try {
    await results?.load();
  } finally {
    if (browsing?.awaited === results) {
      browsing.results = results;
      drawBody();
    }
  }
}

/** @param {string} query @param {Cockpit.StatusFilter} status */
function resultsFor(query, status) {
  const filter = status ? { status } : {};
  if (query)
    return new GoalList((skip) =>
      call("searchGoals", { body: { query, ...filter, skip } }, LASTING),
    );
  return status && new GoalList((skip) => listGoals({ status, skip }));
}

/** @param {Cockpit.StatusCount[]} statuses */
function filters(statuses) {
  const group = h(".actions.chips", { role: "group", "aria-label": t("filter") });
  /** @param {Cockpit.StatusFilter} status */
  const chip = (status) => {
    const count = statuses.find((each) => each.status === status)?.count ?? 0;
    const isOn = browsing.status === status;
    const toggle = () => {
      browsing.status = isOn ? null : status;
      keepingFocus(group, () => show(group, STATUSES.map(chip)));
      return attempt(find, browsing.body);
    };
    const content = [h(`i.tile.${status}`), t(`status_${status}`), h("span.muted", number(count))];
    return (
      (count > 0 || isOn) &&
      button("chip", content, toggle, { "aria-pressed": isOn, "data-key": status })
    );
  };
  show(group, STATUSES.map(chip));
  return group;
}

/** @param {number} count */
function found(count) {
  const nothing = browsing.status ? "found_none_with_status" : "found_none";
  return h("p.muted.padded", { role: "status" }, t(count ? "found" : nothing, { count }));
}

/** @param {Cockpit.GoalRow} goalRow */
function hit({ goal, place, startWith }) {
  return h(
    "li",
    goalRow(goal, openGoal, [
      place,
      startWith && t("start_with_title", { title: startWith.title }),
    ]),
  );
}

/**
 * A topic's rows, and the branches of those that are open.
 * @param {string} [topicId] @returns {Branch}
 */
function branchOf(topicId) {
  return { list: new GoalList((skip) => listGoals({ topicId, skip })), open: new Map() };
}

/** @param {Branch} branch @returns {Child} */
function parts(branch) {
  return branch.list.view(({ goal }, _, rows) =>
    goal.progress ? topic(goal, branch.open) : stop(goal, rows),
  );
}

/**
 * Only a goal that has a namesake beside it needs its description.
 * @param {Cockpit.GoalSummary} goal @param {Cockpit.GoalRow[]} rows
 */
function stop(goal, rows) {
  const hasNamesake = rows.some((row) => row.goal !== goal && row.goal.title === goal.title);
  const isNext = goal.goalId === shownDay()?.nextGoal?.goalId;
  const row = goalRow(hasNamesake ? goal : { ...goal, line: null }, openGoal, [
    isNext && t("you_are_here"),
  ]);
  return h("li.stop.tinted", tintOf(goal), row);
}

/** @param {Cockpit.GoalSummary} goal @param {Branch["open"]} open */
function topic(goal, open) {
  const { goalId } = goal;
  const status = h("span.unseen", `, ${t(`status_${statusOf(goal)}`)}`);
  const content = [station(goal), topicProgress(goal), status];
  const toggle = button("row.topic", content, flip, { "data-key": `topic-${goalId}` });
  const below = h(".parts");
  async function flip() {
    if (!open.delete(goalId)) {
      const branch = branchOf(goalId);
      await branch.list.load();
      open.set(goalId, branch);
    }
    // The page may have been drawn anew while the rows were on their way.
    if (toggle.isConnected) draw();
    else if (browsing) keepingFocus(browsing.body, drawBody);
  }
  function draw() {
    toggle.setAttribute("aria-expanded", String(open.has(goalId)));
    show(below, open.has(goalId) && parts(open.get(goalId)));
  }
  draw();
  const about = button("round", icon("info"), () => openGoal(goalId), {
    "aria-label": t("about_topic", { title: goal.title }),
    "data-key": `about-${goalId}`,
  });
  return h("li.stop.tinted", tintOf(goal), h(".split", toggle, about), below);
}

/** A ring that fills as the topic is learned. The topic at hand stands out. @param {Cockpit.GoalSummary} goal */
function station(goal) {
  const { mastered, total } = goal.progress;
  const status = goal.goalId === shownDay()?.topic?.goalId ? "active" : statusOf(goal);
  const attributes = { "--share": total && mastered / total };
  return h(`span.station.${status}`, attributes, icon(status));
}
