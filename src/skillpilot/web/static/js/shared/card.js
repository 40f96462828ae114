// A round of flashcards. It sends no request, so any page can show it.

import { button } from "./controls.js";
import { h, prose } from "./dom.js";
import { medal, meter } from "./progress.js";
import { clock, duration, dayOrMoment, t } from "./texts.js";

/** @typedef {Cockpit.RoundRating["rating"]} Rating */

/** @type {Rating[]} */
const RATINGS = ["again", "hard", "good", "easy"];
const DAY = 86_400;

/** @param {Cockpit.PracticeCard} card @param {boolean} isTurned */
export function cardFace({ category, frontHtml, backHtml }, isTurned) {
  return h(
    "section.card.flashcard",
    category && h("p.eyebrow", category),
    h(".front", { tabindex: -1, "data-key": "front" }, prose(frontHtml)),
    isTurned && h(".back", { tabindex: -1, "data-key": "back" }, prose(backHtml)),
  );
}

/** @param {Action} turn */
export function turnButton(turn) {
  return button("button.primary.large", [t("turn"), h("kbd", t("space"))], turn, {
    "data-key": "turn",
    "aria-keyshortcuts": "Space",
  });
}

/** @param {Cockpit.PracticeCard} card @param {(rating: Rating) => unknown} rate */
export function ratingButtons({ intervals, intervalDays }, rate) {
  /** @param {Rating} rating @param {number} index */
  const rater = (rating, index) => {
    const content = [
      h("strong", t(`rating_${rating}`)),
      h("span.muted", duration(intervalDays[rating] * DAY || intervals[rating])),
      h("kbd", index + 1),
    ];
    const attributes = { "data-key": rating, "aria-keyshortcuts": index + 1 };
    return button(`button.${rating}`, content, () => rate(rating), attributes);
  };
  return h(".ratings", RATINGS.map(rater));
}

/**
 * Keeps its place while there is nothing to undo.
 * @param {Cockpit.LastRating} last @param {Action} undo
 */
export function undoButton(last, undo) {
  const label = last && t("undo_rating_of", { rating: t(`rating_${last.rating}`) });
  return button("quiet", [t("undo_rating"), h("kbd", "Z")], undo, {
    "data-key": "undo",
    "aria-keyshortcuts": "Z",
    title: label,
    disabled: !last && "",
  });
}

/**
 * Space turns the card, 1 to 4 rate it, and Z takes the rating back. Gives what the key asks for.
 * @param {KeyboardEvent} event @param {Cockpit.Round} round @param {boolean} isTurned
 */
export function shortcutOf(event, { card, lastRating }, isTurned) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return null;
  if (lastRating && event.key.toLowerCase() === "z") return "undo";
  if (isTurned) return RATINGS[Number(event.key) - 1];
  // A button that has the focus keeps the space key for itself.
  return card && event.key === " " && !document.activeElement.closest("button") ? "turn" : null;
}

/** Takes the card's place when none is up. @param {Cockpit.Deck} deck @param {Child} actions */
export function roundSummary(deck, actions) {
  const { practised, begun } = deck.today;
  return h(
    "section.card.flashcard.summary",
    medal("mastered"),
    h("h2", { tabindex: -1, "data-key": "summary" }, restingTitle(deck)),
    practised > 0 && h("p", t("day_summary", { count: practised, begun })),
    h("p.muted", outlook(deck)),
    h(".actions", actions),
  );
}

/** @param {Cockpit.Portion} portion */
export function dayProgress({ practised, total }) {
  return h(
    ".stack.tight.day-progress",
    h("p.muted.small", t("day_progress", { practised, total })),
    meter({ mastered: practised, total }),
  );
}

/** @param {Cockpit.Deck} deck */
export function restingTitle({ today }) {
  return t(today.returning ? "done_for_now" : "done_for_today");
}

/** @param {Cockpit.Deck} deck */
export function outlook({ today, nextDueAt }) {
  if (today.returning) return t("returning", { count: today.returning, time: clock(nextDueAt) });
  if (today.dueTomorrow) return t("due_tomorrow", { count: today.dueTomorrow });
  return nextDueAt && t("next_due", { time: dayOrMoment(nextDueAt) });
}
