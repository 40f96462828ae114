// Practising the day's round, or one deck.

import { attempt } from "../../shared/actions.js";
import { inBackground } from "../../shared/background.js";
import {
  cardFace,
  dayProgress,
  ratingButtons,
  roundSummary,
  shortcutOf,
  turnButton,
  undoButton,
} from "../../shared/card.js";
import { button, heading } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { redraw, refresh, state, subscribe } from "../../shared/state.js";
import { language, t } from "../../shared/texts.js";
import { isInRun } from "../day-run.js";
import { isInSetup } from "../learner.js";
import { Round } from "../round.js";
import { decksScreen } from "./decks.js";
import { moreLink, titleOf } from "./portion.js";
import { onwardButton, stage } from "./stage.js";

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
  const top = dealt && [dayProgress(dealt.deck.today), undoButton(dealt.lastRating, undo)];
  return stage(
    { exit: isInRun() ? "#home" : "#cards", top },
    h(".lesson-title", heading(titleOf(deck))),
    dealt && (dealt.card ? cardFace(dealt.card, round.isTurned) : summary(dealt.deck)),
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

/** @param {Cockpit.Deck} deck */
function summary(deck) {
  const allDecks = h("a.button.primary", { href: "#cards" }, t("all_decks"));
  return roundSummary(deck, isInRun() ? onwardButton() : [allDecks, moreLink(deck)]);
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
    dealt?.card && (isTurned ? ratingButtons(dealt.card, rate) : turnButton(turn)),
  );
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
  if (!round?.dealt || document.querySelector("dialog")) return;
  const wish = shortcutOf(event, round.dealt, round.isTurned);
  if (!wish) return;
  event.preventDefault();
  attempt(() => (wish === "turn" ? turn() : wish === "undo" ? undo() : rate(wish)));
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
