// One goal, with all that can be done about it.

import { api } from "../api.js";
import { attempt, button, confirmThen, externalLink, note, openDialog } from "../controls.js";
import { h, prose } from "../dom.js";
import { icon } from "../icons.js";
import { change, state, subscribe } from "../state.js";
import { moment, t } from "../texts.js";
import { deckCounts, practiceLink } from "./decks.js";
import { goalRow, kindTag, meter } from "./goal-parts.js";
import { startButton } from "./launch.js";

const LISTED_PREREQUISITES = 8;

export async function openGoal(firstId) {
  let detail = await api.goal(firstId);
  let isOpen = true;
  const dialog = openDialog(() => {
    isOpen = false;
    unsubscribe();
  });
  const draw = () => dialog.fill(detail.goal.title, content(detail, goTo));
  const unsubscribe = subscribe(() => {
    const { goalId } = detail.goal;
    if (state.learner?.goals.has(goalId)) attempt(() => goTo(goalId));
    else dialog.close();
  });
  async function goTo(goalId) {
    detail = await api.goal(goalId);
    if (isOpen) draw();
  }
  draw();
}

function content(detail, goTo) {
  const { goal, topics, picture, exam, deck, links } = detail;
  return [
    topics.length > 0 &&
      h(
        "p.muted.small",
        topics
          .slice(-3)
          .map((topic) => topic.title)
          .join(" › "),
      ),
    h(".actions", standing(goal), kindTag(goal)),
    prose(detail.descriptionHtml),
    h(".actions", actions(detail)),
    remarks(detail),
    deck && deckCounts(deck),
    prerequisites(detail.waitsFor, goTo),
    picture &&
      h("img.picture", {
        src: picture.url,
        alt: picture.altText,
        onerror: (e) => e.target.remove(),
      }),
    exam &&
      h("section.task", h("h3", t("exam_task", { count: exam.maxPoints })), prose(exam.taskHtml)),
    links.length > 0 &&
      h("section.stack.tight", h("h3", t("links")), h("ul.stack.tight", links.map(link))),
  ];
}

function standing({ status, progress }) {
  if (progress) return [meter(progress), t("mastered_of", progress)];
  return h("span.status", h(`span.mark.${status}`, icon(status)), t(`status_${status}`));
}

function remarks({ goal, masteredAt, imported, returnAt }) {
  return [
    masteredAt &&
      h(
        "p.muted.small",
        t(imported ? "mastered_imported" : "mastered_at", { time: moment(masteredAt) }),
      ),
    returnAt && note("plain", t("cards_return", { time: moment(returnAt) })),
    goal.status === "outside" && !goal.progress && note("plain", t("outside_text")),
  ];
}

function prerequisites(goals, goTo) {
  if (!goals.length) return null;
  const rows = goals.map((goal) => h("li", goalRow(goal, goTo)));
  const rest = rows.splice(LISTED_PREREQUISITES);
  return h(
    "section.stack.tight",
    h("h3", t("waits_for")),
    h("ul.rows", rows),
    rest.length > 0 &&
      h("details", h("summary", t("and_more", { count: rest.length })), h("ul.rows", rest)),
  );
}

function link({ title, url }) {
  return h("li", externalLink("", url, title));
}

function actions({ goal, deck }) {
  const { goalId, kind, status } = goal;
  if (kind === "topic") return scopeActions(goal);
  const undo = () => confirmThen("undo", () => change(api.undoMastery(goalId)), { values: goal });
  return [
    ["active", "available"].includes(status) && startButton(t(`start_${kind}`), goal),
    status === "available" && button("button", t("activate"), () => change(api.activate(goalId))),
    deck && practiceLink(deck, "button"),
    status === "outside" && scopeActions(goal),
    status === "mastered" && button("button", t("undo"), undo),
  ];
}

function scopeActions({ goalId, kind, status }) {
  const scope = state.learner.overview.scope.map((each) => each.goalId);
  const set = (goalIds) => () => change(api.setScope(goalIds));
  if (scope.length === 1 && scope[0] === goalId) return note("plain", t("is_scope"));
  return [
    kind === "topic" && button("button.primary", t("scope_set"), set([goalId])),
    status === "outside" && button("button", t("scope_add"), set([...scope, goalId])),
  ];
}
