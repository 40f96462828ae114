// The flashcard decks: what is left of today's portion, and how the coach's test stands.

import { button, heading, note } from "../controls.js";
import { h } from "../dom.js";
import { keepCountsFresh } from "../fresh-counts.js";
import { state } from "../state.js";
import { moment, number, t } from "../texts.js";
import { openGoal } from "./goal.js";
import { startButton } from "./launch.js";
import { dayProgress, hasCardsUp, moreLink, outlook, restingTitle } from "./portion.js";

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

export function deckCounts(deck) {
  const figure = (key, value) => h("", h("dt.muted.small", t(key)), h("dd", value));
  return h(
    "dl.figures",
    figure("deck_due", number(deck.due)),
    figure("deck_new", number(deck.today.new)),
    figure("deck_verified", `${number(deck.verified)}/${number(deck.total)}`),
  );
}

export function practiceLink({ goalId }, style) {
  const href = `#practice?${new URLSearchParams({ goal: goalId })}`;
  return h(`a.${style}`, { href, "data-key": `practise-${goalId}` }, t("practise"));
}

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

function resting(deck) {
  return [
    h("p", h("strong.detail", restingTitle(deck)), h("span.muted", outlook(deck))),
    h(".actions", moreLink(deck)),
  ];
}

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
