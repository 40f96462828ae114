// All goals as a tree, with search. Only open topics are loaded, so size does not slow it.

import { attempt } from "../../shared/actions.js";
import { LASTING } from "../../shared/client.js";
import { button, heading } from "../../shared/controls.js";
import { focusByKey, h, keepingFocus, show } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { state, subscribe } from "../../shared/state.js";
import { number, t } from "../../shared/texts.js";
import { call, listGoals } from "../api.js";
import { GoalList } from "./goal-list.js";
import { goalRow, meter, STATUSES, tally, titleAndLine } from "./goal-parts.js";
import { openGoal } from "./goal.js";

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
 * @property {number} [typing]
 */

const MAX_QUERY_LENGTH = 200;
const TYPING_PAUSE = 200;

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
  const { top, statuses } = state.learner.course;
  browsing.body = h("section.card.tree");
  if (linkedId) reveal(linkedId);
  drawBody();
  return h(
    ".stack",
    h(
      ".split.wrapping",
      heading(t("map_title")),
      button("quiet", top.title, () => openGoal(top.goalId)),
    ),
    searchBox(),
    filters(statuses),
    browsing.body,
  );
}

function drawBody() {
  const { body, results, tree } = browsing;
  show(body, results ? results.view(hit, found) : parts(tree));
}

/** @param {string} goalId */
function reveal(goalId) {
  const { tree, body } = Object.assign(browsing, { query: "", status: null, results: null });
  history.replaceState(null, "", "#map");
  if (!state.learner.course.areas.some(({ goal }) => goal.goalId === goalId)) return;
  if (!tree.open.has(goalId)) tree.open.set(goalId, branchOf(goalId));
  attempt(async () => {
    await tree.list.load();
    focusByKey(body, `topic-${goalId}`);
    body.querySelector(":focus")?.scrollIntoView({ block: "center" });
  });
}

function searchBox() {
  /** @param {Parameters<Listener>[0]} event */
  const oninput = ({ target }) => {
    browsing.query = target.value;
    clearTimeout(browsing.typing);
    browsing.typing = setTimeout(() => browsing && attempt(find, browsing.body), TYPING_PAUSE);
  };
  return h("input", {
    type: "search",
    "aria-label": t("search"),
    placeholder: t("search"),
    maxlength: MAX_QUERY_LENGTH,
    autocomplete: "off",
    "data-key": "search",
    value: browsing.query,
    oninput,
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
  return branch.list.view(({ goal }) =>
    goal.progress ? topic(goal, branch.open) : h("li", goalRow(goal, openGoal)),
  );
}

/** @param {Cockpit.GoalSummary} goal @param {Branch["open"]} open */
function topic(goal, open) {
  const { goalId, progress } = goal;
  const content = [icon("chevron"), titleAndLine(goal), meter(progress), tally(progress)];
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
  return h("li", h(".split", toggle, about), below);
}
