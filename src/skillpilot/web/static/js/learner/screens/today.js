// What the day asks for besides the next goal: reviews and cards, and ways to skip what is known.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/texts.js";
import { canStartDetours, detourButton } from "./detours.js";
import { goalRow } from "./goal-parts.js";
import { openGoal } from "./goal.js";
import { hasCardsUp, practiceLink, titleOf } from "./portion.js";

/** @param {Cockpit.Overview} overview */
export function dueCard({ today, round }) {
  const items = [
    ...today.reviews.map((goal) => offer("review", goal)),
    ...(round && hasCardsUp(round) ? [deckItem(round)] : []),
  ];
  return h(
    "section.card",
    h("h2", t("due_today")),
    items.length ? h("ul.rows.offers", items) : h("p.muted", t("nothing_due")),
  );
}

/** @param {Cockpit.Overview} overview */
export function shortcutsCard({ today, activeGoal, nextGoals }) {
  const next = activeGoal ?? nextGoals[0];
  const items = [
    ...(next?.kind === "tutor" ? [offer("check", next)] : []),
    ...today.placeable.map((topic) => offer("placement", topic)),
  ];
  if (!items.length || today.detour || !canStartDetours()) return null;
  return h(
    "section.card",
    h("h2", t("shortcuts")),
    h("p.muted", t("shortcuts_text")),
    h("ul.rows.offers", items),
  );
}

/** @param {Wish["purpose"]} purpose @param {Cockpit.GoalSummary} goal */
function offer(purpose, goal) {
  const subject =
    purpose === "review" ? goalRow({ ...goal, line: null }, openGoal) : h("p", goal.title);
  return h("li", subject, detourButton(purpose, goal, { isOneOfMany: true }));
}

/** @param {Cockpit.Deck} deck */
function deckItem(deck) {
  const counts = t("deck_today", { due: deck.due, new: deck.today.new });
  const subject = h("p", h("span.detail", titleOf(deck)), h("span.muted.small", counts));
  return h("li", subject, practiceLink(deck, "button"));
}
