// All goals as a tree, with search. Only open topics are loaded, so size does not slow it.

import { attempt } from "../../shared/actions.js";
import { button, heading } from "../../shared/controls.js";
import { focusByKey, h, keepingFocus, show } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { state, subscribe } from "../../shared/state.js";
import { number, t } from "../../shared/texts.js";
import { goals } from "../goal-requests.js";
import { GoalList } from "./goal-list.js";
import { goalRow, meter, STATUSES, tally, titleAndLine } from "./goal-parts.js";
import { openGoal } from "./goal.js";

const MAX_QUERY_LENGTH = 200;
const TYPING_PAUSE = 200;

/** What is typed and open. It lives only here, and ends with the login or the curriculum. */
let browsing = null;
subscribe(() => {
  if (browsing?.owner !== owner()) browsing = null;
});

function owner() {
  return `${state.learner?.id} ${state.learner?.overview.curriculum?.curriculumId}`;
}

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

function resultsFor(query, status) {
  const filter = status ? { status } : {};
  if (query) return new GoalList((skip) => goals.search({ query, ...filter, skip }));
  return status && new GoalList((skip) => goals.list({ status, skip }));
}

function filters(statuses) {
  const group = h(".actions.chips", { role: "group", "aria-label": t("filter") });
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

function found(count) {
  const nothing = browsing.status ? "found_none_with_status" : "found_none";
  return h("p.muted.padded", { role: "status" }, t(count ? "found" : nothing, { count }));
}

function hit({ goal, place, startWith }) {
  return h("li", goalRow(goal, openGoal, [place, startWith && t("start_with_title", startWith)]));
}

/** A topic's rows, and the branches of those that are open. */
function branchOf(topicId) {
  return { list: new GoalList((skip) => goals.list({ topicId, skip })), open: new Map() };
}

function parts(branch) {
  return branch.list.view(({ goal }) =>
    goal.progress ? topic(goal, branch.open) : h("li", goalRow(goal, openGoal)),
  );
}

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
    toggle.setAttribute("aria-expanded", open.has(goalId));
    show(below, open.has(goalId) && parts(open.get(goalId)));
  }
  draw();
  const about = button("round", icon("info"), () => openGoal(goalId), {
    "aria-label": t("about_topic", goal),
    "data-key": `about-${goalId}`,
  });
  return h("li", h(".split", toggle, about), below);
}
