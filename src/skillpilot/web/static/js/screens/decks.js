// The flashcard decks, with what is due.

import { heading } from "../controls.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { moment, t } from "../texts.js";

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
    figure("deck_due", deck.due),
    figure("deck_new", deck.new),
    figure("deck_verified", `${deck.verified}/${deck.total}`),
  );
}

export function practiceLink({ goalId }, style) {
  return h(
    `a.${style}`,
    { href: `#practice?${new URLSearchParams({ goal: goalId })}` },
    t("practise"),
  );
}

export function nextDue({ nextDueAt }) {
  return nextDueAt && h("p.muted", t("next_due", { time: moment(nextDueAt) }));
}

function deckCard(deck) {
  const hasWork = deck.due + deck.new > 0;
  return h(
    "section.card",
    h("h2", deck.title),
    deckCounts(deck),
    hasWork ? h(".actions", practiceLink(deck, "button.primary")) : nextDue(deck),
  );
}
