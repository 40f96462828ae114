// The flashcard decks: what is left of today's portion, and how the coach's test stands.

import { button, heading, note } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { state } from "../../shared/state.js";
import { opening, t } from "../../shared/texts.js";
import { keepCountsFresh } from "../fresh-counts.js";
import { tintOf } from "./goal-parts.js";
import { openGoal } from "./goal.js";
import { startButton } from "./launch.js";
import { deckCounts, hasCardsUp, moreLink, practiceLink } from "./portion.js";
import { dayProgress, outlook, restingTitle } from "../../shared/card.js";

keepCountsFresh();

export function decksScreen() {
  const { decks, round } = state.learner.overview;
  const isOneDeck = decks.length === 1 && (!round || round.total === decks[0].total);
  return h(
    ".narrow.stack",
    heading(t("cards_title")),
    h("p.muted", t(round || decks.length ? "cards_text" : "no_decks")),
    isOneDeck ? deckCard(decks[0]) : [round && roundCard(round), decks.map(pickableCard)],
  );
}

/** @param {Cockpit.Deck} deck */
function deckCard(deck) {
  return h(
    "section.card.deck.coloured.tinted",
    tintOf(),
    h("h2", deck.title),
    deckCounts(deck),
    portion(deck),
    h(".stack.tight.test", test(deck)),
  );
}

/** @param {Cockpit.Deck} round */
function roundCard(round) {
  const counts = deckCounts(round, ["deck_due", "deck_new"]);
  return h(
    "section.card.deck.coloured.tinted",
    tintOf(),
    h("h2", t("round_title")),
    counts,
    portion(round),
  );
}

/**
 * The new cards are the round's, so a deck beside others names none of its own.
 * @param {Cockpit.Deck} deck
 */
function pickableCard(deck) {
  return h(
    "section.card.deck",
    h("h2", deck.title),
    deckCounts(deck, ["deck_due", "deck_verified"]),
    h(".actions", hasCardsUp(deck) ? practiceLink(deck, "button") : moreLink(deck)),
    h(".stack.tight.test", test(deck)),
  );
}

/** @param {Cockpit.Deck} deck */
function portion(deck) {
  return [
    deck.today.total > 0 && dayProgress(deck.today),
    hasCardsUp(deck) ? h(".actions", practiceLink(deck, "button.primary")) : resting(deck),
  ];
}

/** @param {Cockpit.Deck} deck */
function resting(deck) {
  return [
    h("p", h("strong.detail", restingTitle(deck)), h("span.muted", outlook(deck))),
    h(".actions", moreLink(deck)),
  ];
}

/** @param {Cockpit.Deck} deck */
function test({ testGoalId: goalId, title, test: status, failed, reopensAt }) {
  const goal = { goalId, title, kind: "memory" };
  return [
    status === "ready"
      ? h(".actions", startButton(t("start_memory"), goal, "button"))
      : status !== "waiting" && h("p.muted", t(`test_${status}`)),
    ["locked", "outside"].includes(status) &&
      h(
        ".actions",
        button("button", t("test_show_goal"), () => openGoal(goalId), {
          "data-key": `goal-${goalId}`,
        }),
      ),
    failed > 0 && note("plain", t("test_failed", { count: failed, time: opening(reopensAt) })),
  ];
}
