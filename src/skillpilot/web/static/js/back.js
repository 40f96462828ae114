// Lets the browser's Back button act inside a dialog instead of on the screen beneath it.
//
// An open dialog stands on one extra history entry. Closing it leaves that entry in place, since
// going back takes time and would race with a link. Back skips the entry later.

let standingOn = history.state?.over;

export function addDialogEntry() {
  if (standingOn && history.state?.over === standingOn) return;
  const { href, pathname, hash } = location;
  // A query is a link to follow once, which Back must not follow again.
  const withoutQuery = pathname + hash;
  standingOn = crypto.randomUUID();
  history.replaceState({ ...history.state, beneath: standingOn }, "", withoutQuery);
  history.pushState({ over: standingOn }, "", href);
}

/** `goBack` is called for Back while a dialog is open. */
export function onBackInDialog(goBack) {
  const isOpen = () => document.querySelector("dialog[open]");
  addEventListener("popstate", ({ state }) => {
    const isBack = standingOn && state?.beneath === standingOn;
    standingOn = state?.over;
    if (!isBack) return;
    if (!isOpen()) return history.back();
    goBack();
    if (isOpen()) history.forward();
  });
}
