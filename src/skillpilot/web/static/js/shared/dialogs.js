// Dialogs, which follow the browser's Back button (back.js).

import { attempt } from "./actions.js";
import { addDialogEntry, onBackInDialog } from "./back.js";
import { button, form, heading, submit } from "./controls.js";
import { focusByKey, h, show, topDialog } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./texts.js";

const waysBack = new WeakMap();
onBackInDialog(() => waysBack.get(topDialog())());

/**
 * A modal dialog. `fill(title, ...children)` draws it, and does nothing once it has been closed.
 *
 * `whenClosed(listener)` returns the function that removes the listener.
 *
 * For a dialog with several pages, `visit(draw)` runs `draw`, which calls `fill` and may be async.
 * From the second page on there is a Back button. It and the browser's Back run the previous `draw`.
 * @param {Action} [onClose]
 */
export function openDialog(onClose) {
  const element = dialogElement(onClose);
  /** @type {Action[]} */
  let trail = [];
  let wasShown = false;
  const close = () => element.close();
  /** @param {Action[]} next */
  const follow = async (next) => {
    const before = trail;
    trail = next;
    try {
      await trail.at(-1)();
    } catch (error) {
      trail = before;
      throw error;
    }
  };
  const back = () => (trail.length > 1 ? follow(trail.slice(0, -1)) : close());
  /** @param {string} title @param {...Child} children */
  const fill = (title, ...children) => {
    if (wasShown && !element.open) return;
    element.setAttribute("aria-label", title);
    show(element, dialogTop(title, trail.length > 1 && back, close), children);
    if (!wasShown) present(element);
    wasShown = true;
    (element.querySelector("[autofocus]") ?? element.querySelector("h2")).focus();
  };
  waysBack.set(element, () => attempt(back));
  /** @param {Action} draw */
  const visit = (draw) => follow([...trail, draw]);
  /** @param {Action} listener */
  const whenClosed = (listener) => {
    element.addEventListener("close", listener);
    return () => element.removeEventListener("close", listener);
  };
  const isOpen = () => element.open;
  return { id: crypto.randomUUID(), fill, close, back, visit, isOpen, whenClosed };
}

/** @param {Action} onClose */
function dialogElement(onClose) {
  const element = document.createElement("dialog");
  const openerKey = document.activeElement?.getAttribute("data-key");
  element.addEventListener("close", () => {
    element.remove();
    // The browser returns the focus only to an opener that has not been drawn anew since.
    if (document.activeElement === document.body)
      focusByKey(document.querySelector("dialog") ?? document.body, openerKey);
    onClose?.();
  });
  return element;
}

/** @param {string} title @param {Action} back @param {Action} close */
function dialogTop(title, back, close) {
  return h(
    ".dialog-top",
    back && button("round.backwards", icon("chevron"), back, { "aria-label": t("back") }),
    heading(title, 2),
    button("round", icon("close"), close, { "aria-label": t("close") }),
  );
}

/** @param {HTMLDialogElement} element */
function present(element) {
  document.body.appendChild(element).showModal();
  addDialogEntry();
}

export function closeDialogs() {
  for (const each of document.querySelectorAll("dialog")) each.close();
}

/**
 * For a step that no button has started, and that got no answer.
 * @param {Action} action
 */
export function offerRetry(action) {
  const dialog = openDialog();
  const retry = () => {
    dialog.close();
    return action();
  };
  dialog.fill(
    t("retry_title"),
    h("p", t("offline")),
    button("button.primary", t("try_again"), retry),
  );
}

/**
 * Asks before an action. The texts are `<key>_title`, `<key>_text` and `<key>_confirm`.
 * @param {string} key @param {(fields: Fields) => unknown} action
 * @param {{ values?: Values, extra?: Child, better?: Child }} options `better` is the advised way out.
 */
export function confirmThen(key, action, { values, extra, better } = {}) {
  const dialog = openDialog();
  /** @param {Fields} fields */
  const confirm = async (fields) => {
    await action(fields);
    dialog.close();
  };
  const cancel = button("button", t("cancel"), dialog.close);
  const goOn = submit(better ? "button" : "button.primary", t(`${key}_confirm`));
  const choices = h(".actions", better, goOn, cancel);
  dialog.fill(t(`${key}_title`), form(confirm, h("p", t(`${key}_text`, values)), extra, choices));
}
