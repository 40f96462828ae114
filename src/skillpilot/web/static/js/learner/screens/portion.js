// How a day's portion of cards reads, in the list of decks and in a round.

import { h } from "../../shared/dom.js";
import { screenQuery } from "../../shared/fragment.js";
import { state } from "../../shared/state.js";
import { number, t } from "../../shared/texts.js";
import { addressOf } from "../address.js";

/** @param {Cockpit.Deck} deck */
export function hasCardsUp({ due, today }) {
  return due + today.new > 0;
}

/** @param {Cockpit.Deck} deck */
export function isWholeDay({ goalId }) {
  return goalId === state.learner.overview.round?.goalId;
}

/** @param {Cockpit.Deck} deck */
export function titleOf(deck) {
  return isWholeDay(deck) ? t("round_title") : deck.title;
}

/** @param {Cockpit.Deck} deck @param {string[]} [keys] */
export function deckCounts(deck, keys = ["deck_due", "deck_new", "deck_verified"]) {
  /** @type {Record<string, string>} */
  const values = {
    deck_due: number(deck.due),
    deck_new: number(deck.today.new),
    deck_verified: `${number(deck.verified)}/${number(deck.total)}`,
  };
  const figures = keys.map((key) => h("", h("dt.muted.small", t(key)), h("dd", values[key])));
  return h("dl.figures", figures);
}

/** @param {Cockpit.Deck} deck @param {string} style */
export function practiceLink({ goalId }, style) {
  const href = addressOf("practice", goalId);
  return h(`a.${style}`, { href, "data-key": `practise-${goalId}` }, t("practise"));
}

/**
 * A link to more new cards than the day's portion. The number is in the address, so that it
 * outlasts a reload. So is the day, so that the number does not apply tomorrow.
 * @param {Cockpit.Deck} deck
 */
export function moreLink({ goalId, today: { day, begun, more } }) {
  const href = addressOf("practice", goalId, { new: String(begun + more), day });
  const attributes = { href, "data-key": `practise-${goalId}` };
  return more > 0 && h("a.button", attributes, t("more_cards", { count: more }));
}

/**
 * The query that asks the server for what `moreLink` has promised.
 * @param {Cockpit.Deck} deck
 */
export function wishFor({ today }) {
  const wish = screenQuery();
  return wish.get("day") === today.day ? { newCards: wish.get("new") } : {};
}
