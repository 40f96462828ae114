// Practising one deck: space turns the card, 1 to 4 rate it, and Z takes the rating back.

import { attempt } from "../../shared/actions.js";
import { inBackground } from "../../shared/background.js";
import { button, heading } from "../../shared/controls.js";
import { h, prose } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { redraw, refresh, state, subscribe } from "../../shared/state.js";
import { duration, language, t } from "../../shared/texts.js";
import { isInSetup } from "../learner.js";
import { Round } from "../round.js";
import { decksScreen } from "./decks.js";
import { dayProgress, moreLink, outlook, restingTitle, titleOf } from "./portion.js";

/** @type {Cockpit.RoundRating["rating"][]} */
const RATINGS = ["again", "hard", "good", "easy"];
const DAY = 86_400;

/**
 * Outlives a redraw, so that catching up with the chat does not take away the card.
 * @type {Round}
 */
let round = null;
/** @type {string} */
let roundKey = null;

/** @param {string} goalId */
export function practiceScreen(goalId) {
  const { round: wholeDay, decks } = state.learner.overview;
  const deck = [wholeDay, ...decks].find((each) => each && each.goalId === goalId);
  if (!deck) {
    leave();
    return decksScreen();
  }
  begin(deck);
  const { dealt } = round;
  return h(
    ".narrow.stack.practice",
    h(".split", heading(titleOf(deck)), h("a.quiet", { href: "#cards" }, t("finish"))),
    dealt && h(".split.round-top", dayProgress(dealt.deck.today), undoButton(dealt.lastRating)),
    dealt && (dealt.card ? face(dealt.card) : summary(dealt.deck)),
    dock(round),
  );
}

/** @param {Cockpit.Deck} deck */
function begin(deck) {
  const key = JSON.stringify([state.learner.id, deck.goalId, language()]);
  if (key === roundKey) return;
  leave();
  [round, roundKey] = [new Round(deck), key];
  attempt(() => round.load());
}

function leave() {
  round?.end();
  [round, roundKey] = [null, null];
}

/**
 * Keeps its place while there is nothing to undo.
 * @param {Cockpit.LastRating} last
 */
function undoButton(last) {
  const label = last && t("undo_rating_of", { rating: t(`rating_${last.rating}`) });
  return button("quiet", [t("undo_rating"), h("kbd", "Z")], undo, {
    "data-key": "undo",
    "aria-keyshortcuts": "Z",
    title: label,
    disabled: !last && "",
  });
}

/** @param {Cockpit.PracticeCard} practiceCard */
function face({ category, frontHtml, backHtml }) {
  return h(
    "section.card.flashcard",
    category && h("p.eyebrow", category),
    h(".front", { tabindex: -1, "data-key": "front" }, prose(frontHtml)),
    round.isTurned && h(".back", { tabindex: -1, "data-key": "back" }, prose(backHtml)),
  );
}

/** @param {Cockpit.Deck} deck */
function summary(deck) {
  const { practised, begun } = deck.today;
  return h(
    "section.card.flashcard.summary",
    h("span.mark.mastered", icon("mastered")),
    h("h2", { tabindex: -1, "data-key": "summary" }, restingTitle(deck)),
    practised > 0 && h("p", t("day_summary", { count: practised, begun })),
    h("p.muted", outlook(deck)),
    h(".actions", h("a.button.primary", { href: "#cards" }, t("all_decks")), moreLink(deck)),
  );
}

/**
 * Fixed to the bottom of the screen, so that neither a long card nor a notice moves a button.
 * @param {Round} round
 */
function dock({ dealt, isTurned, notice }) {
  return h(
    ".dock.stack.tight",
    notice && h("p.error", { role: "alert" }, notice),
    !dealt && notice && button("button.large", t("load_cards"), () => round.load()),
    dealt?.card && (isTurned ? raters(dealt.card) : turner()),
  );
}

function turner() {
  return button("button.primary.large", [t("turn"), h("kbd", t("space"))], turn, {
    "data-key": "turn",
    "aria-keyshortcuts": "Space",
  });
}

/** @param {Cockpit.PracticeCard} practiceCard */
function raters({ intervals, intervalDays }) {
  /** @param {Cockpit.RoundRating["rating"]} rating @param {number} index */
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

function turn() {
  Object.assign(round, { isTurned: true, notice: null });
  redraw();
  document.querySelector(".flashcard .back").focus();
}

/** @param {Cockpit.RoundRating["rating"]} rating */
async function rate(rating) {
  await round.rate(rating);
  arrive();
}

async function undo() {
  await round.undo();
  arrive();
}

/** A screen reader reads the next question, and a phone scrolls back up to it. */
function arrive() {
  if (!round?.isTurned) document.querySelector(".flashcard [tabindex='-1']")?.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  if (!isPlain || !round?.dealt || document.querySelector("dialog")) return;
  const { card, lastRating } = round.dealt;
  const rating = RATINGS[Number(event.key) - 1];
  if (round.isTurned && rating) attempt(() => rate(rating));
  else if (lastRating && event.key.toLowerCase() === "z") attempt(undo);
  // A button that has the focus keeps the space key for itself.
  else if (
    card &&
    !round.isTurned &&
    event.key === " " &&
    !document.activeElement.closest("button")
  ) {
    event.preventDefault();
    turn();
  }
}

addEventListener("keydown", onKey);
addEventListener("hashchange", () => {
  // The round and the decks share their cards, and a reply has the counts of only one of them.
  if (round && state.learner) inBackground(() => refresh({ ifChanged: true }));
  leave();
});
addEventListener("focus", () => round?.catchUp());
document.addEventListener("visibilitychange", () => round?.catchUp());
subscribe(() => (!state.learner || isInSetup()) && leave());
