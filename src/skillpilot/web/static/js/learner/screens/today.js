// What the day asks for besides the next goal: reviews and cards, and ways to skip what is known.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/texts.js";
import { canStartDetours, detourButton } from "./detours.js";
import { goalRow } from "./goal-parts.js";
import { openGoal } from "./goal.js";
import { hasCardsUp, practiceLink } from "./portion.js";

const LISTED_DECKS = 3;

/** @param {Cockpit.Overview} overview */
export function dueCard({ today, decks }) {
  const waiting = decks.filter(isPartOfToday).sort((a, b) => b.due - a.due);
  const items = [
    ...today.reviews.map((goal) => offer("review", goal)),
    ...waiting.slice(0, LISTED_DECKS).map(deckItem),
  ];
  const rest = waiting.length - LISTED_DECKS;
  return h(
    "section.card",
    h("h2", t("due_today")),
    items.length ? h("ul.rows.offers", items) : h("p.muted", t("nothing_due")),
    rest > 0 && h("a.quiet", { href: "#cards" }, t("more_decks", { count: rest })),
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

/**
 * A deck counts once it has been begun, or its goal can be started.
 * @param {Cockpit.Deck} deck
 */
function isPartOfToday(deck) {
  const isTakenUp = deck.test === "ready" || deck.new < deck.total;
  return hasCardsUp(deck) && isTakenUp;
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
  const subject = h("p", h("span.detail", deck.title), h("span.muted.small", counts));
  return h("li", subject, practiceLink(deck, "button"));
}
