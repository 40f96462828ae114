// Requests that the page makes by itself, to notice changes made elsewhere.

import { attempt } from "./actions.js";
import { Unanswered } from "./requests.js";

/** Milliseconds between two background requests. */
export const LOOK_EVERY = 30_000;

/**
 * Nobody has asked for this, so a bad connection is not worth a message.
 * @param {() => Promise<unknown>} look
 */
export async function inBackground(look) {
  if (document.hidden) return;
  await attempt(() =>
    look().catch((error) => {
      if (!(error instanceof Unanswered)) throw error;
    }),
  );
}

/** Whether a redraw would disturb the user, by losing typed text, a dialog or a running action. */
export function isOccupied() {
  const fields = [...document.querySelectorAll("main input:not([type=checkbox], [type=radio])")];
  return fields.some((each) => each.value) || document.querySelector("dialog, [aria-busy]");
}
