// Picks the topics of a deadline. It offers the focus and the course's areas, and finds any other.

import { attempt } from "../../shared/actions.js";
import { checkbox } from "../../shared/controls.js";
import { h, show } from "../../shared/dom.js";
import { state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { call } from "../api.js";
import { searchField } from "./goal-parts.js";

const LISTED = 8;

/** What is ticked stays in the list, whatever is searched for. */
export function topicPicker() {
  const { overview, course } = state.learner;
  const usual = [...overview.scope, ...course.areas.map((area) => area.goal)];
  /** @type {Map<string, Cockpit.GoalSummary>} */
  const chosen = new Map();
  const list = h(".stack.tight");
  let latest = "";
  /** @param {Cockpit.GoalSummary[]} offered */
  function draw(offered) {
    const all = [...chosen.values(), ...offered.slice(0, LISTED)];
    const goals = [...new Map(all.map((goal) => [goal.goalId, goal])).values()];
    const nothing = !offered.length && h("p.muted", { role: "status" }, t("found_none"));
    show(
      list,
      goals.map((goal) => box(goal, chosen)),
      nothing,
    );
  }
  /** @param {string} query */
  async function find(query) {
    latest = query;
    const found = query ? await search(query) : usual;
    if (query === latest) draw(found);
  }
  draw(usual);
  const field = searchField({}, (query) => attempt(() => find(query), list));
  const group = { role: "group", "aria-label": t("deadline_topics") };
  const element = h(".stack.tight.topic-picker", group, h("h3", t("deadline_topics")), field, list);
  return { element, chosenIds: () => [...chosen.keys()] };
}

/** Topics come before single goals. @param {string} query */
async function search(query) {
  const goals = (await call("searchGoals", { body: { query } })).rows.map((row) => row.goal);
  return [...goals.filter((goal) => goal.progress), ...goals.filter((goal) => !goal.progress)];
}

/** @param {Cockpit.GoalSummary} goal @param {Map<string, Cockpit.GoalSummary>} chosen */
function box(goal, chosen) {
  const { goalId, title, progress } = goal;
  const size =
    progress && h("span.muted.small.detail", t("count_goals", { count: progress.total }));
  const onchange = () => chosen.delete(goalId) || chosen.set(goalId, goal);
  return checkbox([title, size], { required: false, checked: chosen.has(goalId), onchange });
}
