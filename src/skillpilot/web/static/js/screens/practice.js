// Practising one deck: space turns the card, 1 to 4 rate it.

import { api } from "../api.js";
import { attempt, button, heading } from "../controls.js";
import { h, prose } from "../dom.js";
import { icon } from "../icons.js";
import { redraw, refresh, state } from "../state.js";
import { duration, language, t } from "../texts.js";
import { decksScreen, nextDue } from "./decks.js";

const RATINGS = ["again", "hard", "good", "easy"];
const [SHORTEST_WAIT, LONGEST_WAIT] = [15_000, 3_600_000];

/** Outlives a redraw, so that catching up with the chat does not take away the card. */
let round = null;

export function practiceScreen(goalId) {
  const deck = state.learner.overview.decks.find((each) => each.goalId === goalId);
  if (!deck) return decksScreen();
  const key = JSON.stringify([state.learner.id, goalId, language()]);
  if (round?.key !== key) {
    round = { key, deck, cards: null, isTurned: false, isSaving: false, hasFailed: false };
    attempt(() => deal(round));
  }
  return h(
    ".narrow.stack",
    h(".split", heading(deck.title), h("a.quiet", { href: "#cards" }, t("finish"))),
    round.cards && (round.cards.length ? table(round) : done(round.deck)),
    round.hasFailed && button("button", t("load_cards"), () => deal(round)),
  );
}

async function deal(current) {
  const dealt = await api.practice(current.deck.goalId).catch((error) => {
    Object.assign(current, { cards: null, hasFailed: true });
    redraw();
    throw error;
  });
  Object.assign(current, dealt, { hasFailed: false });
  dealAgainWhenDue(current);
  await refresh();
}

/** A card rated "again" returns within minutes, while the learner may still be here. */
function dealAgainWhenDue(current) {
  const wait = Date.parse(current.deck.nextDueAt) - Date.now();
  if (current.cards.length || !(wait < LONGEST_WAIT)) return;
  setTimeout(
    () => round === current && attempt(() => deal(current)),
    Math.max(wait, SHORTEST_WAIT),
  );
}

function table({ deck, cards: [card], isTurned }) {
  const face = h(
    "section.card.flashcard",
    card.category && h("p.eyebrow", card.category),
    prose(card.frontHtml),
    isTurned && h(".back", { tabindex: -1 }, prose(card.backHtml)),
  );
  const turner = button("button.primary.large", [t("turn"), h("kbd", t("space"))], turn, {
    "data-key": "turn",
    "aria-keyshortcuts": "Space",
  });
  return [
    h("p.muted", t("round_counts", deck)),
    face,
    isTurned
      ? h(
          ".ratings",
          RATINGS.map((rating, index) => rater(card, rating, index + 1)),
        )
      : turner,
  ];
}

function rater(card, rating, number) {
  const content = [
    h("strong", t(`rating_${rating}`)),
    h("span.muted.small", duration(card.intervals[rating])),
    h("kbd", number),
  ];
  return button(`button.${rating}`, content, () => rate(rating), { "aria-keyshortcuts": number });
}

function done(deck) {
  return h(
    "section.card.flashcard",
    h("span.mark.mastered", icon("mastered")),
    h("h2", t("round_done")),
    nextDue(deck),
    h("a.button", { href: "#cards" }, t("back")),
  );
}

function turn() {
  round.isTurned = true;
  redraw();
  document.querySelector(".flashcard .back").focus();
}

async function rate(rating) {
  const current = round;
  if (current.isSaving) return;
  current.isSaving = true;
  try {
    current.deck = await api.rate(current.deck.goalId, current.cards[0].cardId, rating);
  } finally {
    current.isSaving = false;
  }
  Object.assign(current, { cards: current.cards.slice(1), isTurned: false });
  if (current.cards.length) return showNext();
  current.cards = null;
  redraw();
  await deal(current);
}

function showNext() {
  redraw();
  document.querySelector("[data-key=turn]")?.focus({ preventScroll: true });
}

function onKey(event) {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  if (!isPlain || !round?.cards?.length || !document.querySelector(".flashcard")) return;
  if (document.querySelector("dialog")) return;
  const rating = RATINGS[Number(event.key) - 1];
  if (round.isTurned && rating) attempt(() => rate(rating));
  // A button that has the focus keeps the space key for itself.
  else if (!round.isTurned && event.key === " " && !event.target.closest("button")) {
    event.preventDefault();
    turn();
  }
}

addEventListener("keydown", onKey);
addEventListener("hashchange", () => (round = null));
