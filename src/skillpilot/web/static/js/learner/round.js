// A round of practice, kept in step with the server, which picks each card.

import { inBackground, LOOK_EVERY } from "../shared/background.js";
import { retried } from "../shared/client.js";
import { Dropped, Problem } from "../shared/requests.js";
import { redraw, refresh, state } from "../shared/state.js";
import { t } from "../shared/texts.js";
import { call } from "./api.js";
import { isWholeDay, wishFor } from "./screens/portion.js";

let showings = 0;

export class Round {
  /**
   * The server's last reply, with the deck and the card to show. It is null before the first.
   * @type {Cockpit.Round}
   */
  dealt = null;
  isTurned = false;
  /**
   * What the learner should know about the last step.
   * @type {string}
   */
  notice = null;
  #isWriting = false;
  #isOver = false;
  #requests = 0;
  /** @type {number} */
  #showing;
  /** @type {string} */
  #ratingId;
  /** @type {number} */
  #timer;

  /** @param {Cockpit.Deck} deck */
  constructor(deck) {
    this.deck = deck;
  }

  end() {
    this.#isOver = true;
    clearTimeout(this.#timer);
  }

  async load() {
    await this.#telling(() => this.#look());
    redraw();
  }

  async catchUp() {
    this.#plan(LOOK_EVERY);
    if (!this.dealt || this.#isWriting) return;
    // If the deck has left the course, the overview ends the round.
    await inBackground(() =>
      this.#look().catch((error) => (hasMovedOn(error) ? refresh() : Promise.reject(error))),
    );
  }

  /** @param {Cockpit.RoundRating["rating"]} rating */
  rate(rating) {
    const { goalId, cardId, version: cardVersion } = this.dealt.card;
    return this.#write(() =>
      retried(["rate", this.#showing], (ratingId) => {
        this.#ratingId = ratingId;
        return call("rateCard", {
          ...this.#wish(),
          body: { goalId, ratingId, cardId, cardVersion, rating },
        });
      }),
    );
  }

  undo() {
    const { goalId, ratingId } = this.dealt.lastRating;
    return this.#write(() => call("undoRating", { ...this.#wish(), body: { goalId, ratingId } }));
  }

  #wish() {
    /** @type {"day" | "deck"} */
    const reply = isWholeDay(this.deck) ? "day" : "deck";
    return { reply, ...wishFor(this.deck) };
  }

  /** @param {() => Promise<Cockpit.Round>} send */
  async #write(send) {
    if (this.#isWriting) return;
    this.#isWriting = true;
    this.#requests++;
    try {
      await this.#telling(async () => {
        this.#take(await send().catch((error) => this.#lookAfter(error)));
        this.#showAnew(null);
      });
    } finally {
      this.#isWriting = false;
    }
    redraw();
  }

  /** @param {Problem} error @returns {Promise<never>} */
  async #lookAfter(error) {
    if (hasMovedOn(error)) await this.#look();
    throw error;
  }

  /**
   * Runs a step, and keeps its failure in `notice`, so that a redraw still shows it.
   * @param {() => Promise<void>} step
   */
  async #telling(step) {
    try {
      await step();
    } catch (error) {
      if (!(error instanceof Problem) || error.code === "unknown_learner") throw error;
      this.notice = error.message;
    }
  }

  async #look() {
    const [turn, before] = [++this.#requests, this.dealt];
    const held = before?.card && { cardId: before.card.cardId };
    const dealt = await call("getRound", {
      ...(!isWholeDay(this.deck) && { goalId: this.deck.goalId }),
      ...held,
      ...wishFor(this.deck),
    });
    if (turn !== this.#requests) return;
    this.#take(dealt);
    if (!before || !isSame(before.card, dealt.card)) this.#showAnew(this.#whyGone(before, dealt));
    if (gist(before) !== gist(dealt)) redraw();
  }

  /**
   * Says that the card was reviewed elsewhere, unless by our own rating whose reply was lost.
   * @param {Cockpit.Round} before @param {Cockpit.Round} round
   */
  #whyGone(before, { lastRating }) {
    const isOwn = lastRating && lastRating.ratingId === this.#ratingId;
    return before?.card && !isOwn ? t("reviewed_elsewhere") : null;
  }

  /** @param {Cockpit.Round} dealt */
  #take(dealt) {
    if (this.#isOver) throw new Dropped();
    // After midnight, this reply still counts yesterday's extra cards, so ask again at once.
    const isNewDay = dealt.deck.today.day !== this.deck.today.day;
    const { overview } = state.learner;
    const listed = overview.decks.find((each) => each.goalId === this.deck.goalId);
    if (isWholeDay(this.deck)) overview.round = dealt.deck;
    else if (overview.round && listed) overview.round.due += dealt.deck.due - listed.due;
    Object.assign(this, { dealt, deck: dealt.deck });
    overview.decks = overview.decks.map((d) => (d.goalId === this.deck.goalId ? this.deck : d));
    this.#plan(isNewDay ? 0 : Math.min(dealt.freshFor * 1000, LOOK_EVERY));
  }

  /** @param {string} notice */
  #showAnew(notice) {
    Object.assign(this, { isTurned: false, notice });
    this.#showing = ++showings;
    this.#ratingId = null;
  }

  /** @param {number} milliseconds */
  #plan(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.catchUp(), milliseconds);
  }
}

/** @param {Problem} error */
function hasMovedOn(error) {
  return ["conflict", "not_found"].includes(error.code);
}

/** @param {Cockpit.PracticeCard} card @param {Cockpit.PracticeCard} other */
function isSame(card, other) {
  return card?.cardId === other?.cardId && card?.version === other?.version;
}

/**
 * What decides whether to redraw. It leaves out the times, which differ in every reply.
 * @param {Cockpit.Round} dealt
 */
function gist(dealt) {
  const { deck, lastRating, card } = dealt ?? {};
  return JSON.stringify([deck, lastRating, card?.cardId, card?.version, card?.intervalDays]);
}
