// A flashcard and its buttons. It sends no request, so any page can show it.

import { button } from "./controls.js";
import { h, prose } from "./dom.js";
import { duration, t } from "./texts.js";

/** @typedef {Cockpit.RoundRating["rating"]} Rating */

/** @type {Rating[]} */
export const RATINGS = ["again", "hard", "good", "easy"];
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
