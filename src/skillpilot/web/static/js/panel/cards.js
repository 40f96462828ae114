// The day's round of flashcards.

import { attempt } from "../shared/actions.js";
import * as card from "../shared/card.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { coachButton, jobTop, present } from "./frame.js";
import { withPictures } from "./pictures.js";
import { load, writer } from "./server.js";

/** Carries out a key, while a round is on the screen. @type {(event: KeyboardEvent) => void} */
let onKey;

/** @param {Action} leave */
export async function practise(leave) {
  await deal(await load({ show: "cards" }), leave);
}

/** @param {Cockpit.Panel} reply @param {Action} leave */
async function deal(reply, leave) {
  const { round, reference, undoReference } = await withPictures(reply);
  const rate = writer(reference, { show: "cards", about: round.card?.cardId }, (now) =>
    identity(now.round) === identity(round) ? now.reference : null,
  );
  const undo = writer(undoReference, { show: "cards" }, (now) =>
    now.round.lastRating?.ratingId === round.lastRating.ratingId ? now.undoReference : null,
  );
  let [isTurned, isWriting] = [false, false];

  /** @param {string} wish */
  async function carryOut(wish) {
    if (wish === "turn") return ((isTurned = true), draw());
    if (isWriting) return;
    isWriting = true;
    const written = (wish === "undo" ? undo : rate)({ action: wish });
    await written.then((next) => deal(next, leave)).finally(() => (isWriting = false));
  }

  function draw() {
    const undoButton = card.undoButton(round.lastRating, () => carryOut("undo"));
    const top = jobTop(t("round_title"), leave, [card.dayProgress(round.deck.today), undoButton]);
    if (!round.card)
      return present(top, card.roundSummary(round.deck, coachButton("button.primary")));
    const buttons = isTurned
      ? card.ratingButtons(round.card, carryOut)
      : card.turnButton(() => carryOut("turn"));
    present(top, card.cardFace(round.card, isTurned), h(".dock.stack", buttons));
  }

  onKey = (event) => {
    const wish = card.shortcutOf(event, round, isTurned);
    if (!wish) return;
    event.preventDefault();
    attempt(() => carryOut(wish));
  };
  draw();
}

/** @param {Cockpit.Round} round */
function identity({ card: up }) {
  return JSON.stringify([up?.goalId, up?.cardId, up?.version]);
}

addEventListener("keydown", (event) => document.querySelector(".flashcard") && onKey(event));
