// All goals as a tree, with search. Only open topics are drawn, so size does not slow it.

import { button, heading } from "../controls.js";
import { h, keepingFocus, show } from "../dom.js";
import { icon } from "../icons.js";
import { state } from "../state.js";
import { number, t } from "../texts.js";
import { areasOf, goalRow, meter, STATUSES, tally } from "./goal-parts.js";
import { openGoal } from "./goal.js";

const PAGE = 60;
let browsing = {};

export function mapScreen(linkedId) {
  const { id, overview, goals } = state.learner;
  const owner = `${id} ${overview.curriculum.curriculumId}`;
  if (browsing.owner !== owner) browsing = { owner, open: new Set(), query: "", status: null };
  const [top] = goals.values();
  const parents = parentsOf(goals);
  const body = h("section.card.tree");
  const update = () =>
    show(body, browsing.query.trim() || browsing.status ? results(goals, parents) : tree(goals));
  if (goals.has(linkedId)) reveal(linkedId, body);
  update();
  return h(
    ".stack",
    h(
      ".split.wrapping",
      heading(t("map_title")),
      button("quiet", top.title, () => openGoal(top.goalId)),
    ),
    searchBox(update),
    filters(goals, update),
    body,
  );
}

function reveal(goalId, body) {
  Object.assign(browsing, { query: "", status: null }).open.add(goalId);
  history.replaceState(null, "", "#map");
  requestAnimationFrame(() => {
    body.querySelector(`[data-key="${CSS.escape(`topic-${goalId}`)}"]`)?.focus();
  });
}

function searchBox(update) {
  const oninput = ({ target }) => {
    browsing.query = target.value;
    update();
  };
  const label = t("search");
  const attributes = {
    type: "search",
    "aria-label": label,
    placeholder: label,
    "data-key": "search",
  };
  return h("input", { ...attributes, value: browsing.query, oninput });
}

function filters(goals, update) {
  const leaves = [...goals.values()].filter((goal) => !goal.children);
  const group = h(".actions.chips", { role: "group", "aria-label": t("filter") });
  const chip = (status) => {
    const count = leaves.filter((goal) => goal.status === status).length;
    const isOn = browsing.status === status;
    const toggle = () => {
      browsing.status = isOn ? null : status;
      keepingFocus(group, () => show(group, STATUSES.map(chip)));
      update();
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

function tree(goals) {
  return h(
    "ul.rows",
    areasOf(goals).map((goal) => branch(goals, goal)),
  );
}

function branch(goals, goal) {
  if (!goal.children) return h("li", goalRow(goal, openGoal));
  const { goalId, title, progress } = goal;
  const parts = h("ul.parts");
  const content = [icon("chevron"), h("strong.grow", title), meter(progress), tally(progress)];
  const toggle = button("row.topic", content, () => setOpen(!browsing.open.has(goalId)), {
    "data-key": `topic-${goalId}`,
  });
  function setOpen(isOpen) {
    browsing.open[isOpen ? "add" : "delete"](goalId);
    toggle.setAttribute("aria-expanded", isOpen);
    show(parts, isOpen && goal.children.map((id) => branch(goals, goals.get(id))));
  }
  setOpen(browsing.open.has(goalId));
  const about = button("round", icon("info"), () => openGoal(goalId), {
    "aria-label": t("about_topic", goal),
  });
  return h("li", h(".split", toggle, about), parts);
}

function results(goals, parents) {
  const words = searchable(browsing.query).split(/\s+/);
  const hasStatus = (goal) =>
    !browsing.status || (!goal.children && goal.status === browsing.status);
  const hasWords = (title) => words.every((word) => title.includes(word));
  const found = [...goals.values()].filter(
    (goal) => hasStatus(goal) && hasWords(searchable(goal.title)),
  );
  const row = (goal) => h("li", goalRow(goal, openGoal, parents.get(goal.goalId)?.title));
  return [
    h("p.muted.padded", { role: "status" }, t("found", { count: found.length })),
    paged(found, row),
  ];
}

function paged(items, row) {
  const list = h("ul.rows", items.slice(0, PAGE).map(row));
  const more = (element) => {
    const next = items.slice(list.children.length, list.children.length + PAGE).map(row);
    list.append(...next);
    next[0].querySelector("button").focus();
    if (list.children.length === items.length) element.remove();
  };
  return [list, items.length > PAGE && button("quiet", t("show_more"), more)];
}

/** Without case and accents, so that "losung" finds "Lösung". */
function searchable(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ß", "ss");
}

function parentsOf(goals) {
  return new Map(
    [...goals.values()].flatMap((goal) => (goal.children ?? []).map((id) => [id, goal])),
  );
}
