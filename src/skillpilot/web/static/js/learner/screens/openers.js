// Today's rows, each of which opens a dialog with the rest.

import { button } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { state, subscribe } from "../../shared/state.js";

/**
 * @param {{ symbol: string, title: string, detail?: Child, key?: string }} row @param {Action} open
 */
export function openerRow({ symbol, title, detail, key = symbol }, open) {
  const text = h("span.grow", h("strong.detail", title), detail && h("span.muted.small", detail));
  const content = [h("span.badge", icon(symbol)), text, icon("chevron")];
  return button("row", content, open, { "data-key": key });
}

/**
 * A dialog that follows the page's state, and closes once `content` has nothing to show.
 * @param {string} title @param {(dialog: Dialog) => Child} content
 */
export function openLive(title, content) {
  const dialog = openDialog();
  function draw() {
    const children = state.learner?.overview.today && content(dialog);
    if (children) dialog.fill(title, children);
    else dialog.close();
  }
  dialog.whenClosed(subscribe(draw));
  return dialog.visit(draw);
}
