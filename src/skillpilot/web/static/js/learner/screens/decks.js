// The flashcard decks: what is left of today's portion, and how the coach's test stands.

import { button, heading, note } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { state } from "../../shared/state.js";
import { moment, t } from "../../shared/texts.js";
import { keepCountsFresh } from "../fresh-counts.js";
import { openGoal } from "./goal.js";
import { startButton } from "./launch.js";
import {
  dayProgress,
  deckCounts,
  hasCardsUp,
  moreLink,
  outlook,
  practiceLink,
  restingTitle,
} from "./portion.js";

keepCountsFresh();

export function decksScreen() {
  const { decks } = state.learner.overview;
  return h(
    ".narrow.stack",
    heading(t("cards_title")),
    h("p.muted", t(decks.length ? "cards_text" : "no_decks")),
    decks.map(deckCard),
  );
}

/** @param {Cockpit.Deck} deck */
function deckCard(deck) {
  return h(
    "section.card.deck",
    h("h2", deck.title),
    deckCounts(deck),
    deck.today.total > 0 && dayProgress(deck.today),
    hasCardsUp(deck) ? h(".actions", practiceLink(deck, "button.primary")) : resting(deck),
    h(".stack.tight.test", test(deck)),
  );
}

/** @param {Cockpit.Deck} deck */
function resting(deck) {
  return [
    h("p", h("strong.detail", restingTitle(deck)), h("span.muted", outlook(deck))),
    h(".actions", moreLink(deck)),
  ];
}

/** @param {Cockpit.Deck} deck */
function test({ goalId, title, test: status, failed, reopensAt }) {
  const goal = { goalId, title, kind: "memory" };
  return [
    status === "ready"
      ? h(".actions", startButton(t("start_memory"), goal))
      : status !== "waiting" && h("p.muted", t(`test_${status}`)),
    ["locked", "outside"].includes(status) &&
      h(
        ".actions",
        button("button", t("test_show_goal"), () => openGoal(goalId), {
          "data-key": `goal-${goalId}`,
        }),
      ),
    failed > 0 && note("plain", t("test_failed", { count: failed, time: moment(reopensAt) })),
  ];
}
