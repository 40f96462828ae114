// Lets the browser's Back button act inside a dialog instead of on the screen beneath it.
//
// Opening a dialog adds one history entry. Closing it leaves that entry in place, because going
// back is asynchronous and would race with a link. A later Back skips the entry.

import { topDialog } from "./dom.js";

/** The id of the dialog's history entry, while that is the current entry. */
let standingOn = history.state?.over;

export function addDialogEntry() {
  if (standingOn && history.state?.over === standingOn) return;
  const { href, pathname, hash } = location;
  // The query holds a chat's link to a goal, which Back must not open a second time.
  const withoutQuery = pathname + hash;
  standingOn = crypto.randomUUID();
  history.replaceState({ ...history.state, beneath: standingOn }, "", withoutQuery);
  history.pushState({ over: standingOn }, "", href);
}

/**
 * `goBack` is called for Back while a dialog is open.
 * @param {Action} goBack
 */
export function onBackInDialog(goBack) {
  addEventListener("popstate", ({ state }) => {
    const isBack = standingOn && state?.beneath === standingOn;
    standingOn = state?.over;
    if (!isBack) return;
    if (!topDialog()) return history.back();
    goBack();
    if (topDialog()) history.forward();
  });
}
