// Looking at the server while nobody touches the page.

import { attempt } from "./actions.js";
import { Unanswered } from "./requests.js";

/** Nobody has asked for this, so a bad connection is not worth a message. */
export async function inBackground(look) {
  if (document.hidden) return;
  await attempt(() =>
    look().catch((error) => {
      if (!(error instanceof Unanswered)) throw error;
    }),
  );
}

/** A redraw would take away what has been typed or is under way. */
export function isOccupied() {
  const fields = [...document.querySelectorAll("main input:not([type=checkbox], [type=radio])")];
  return fields.some((each) => each.value) || document.querySelector("dialog, [aria-busy]");
}
