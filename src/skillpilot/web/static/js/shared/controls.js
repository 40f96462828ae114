// Buttons, forms and dialogs. They show their own errors (actions.js), ignore a double tap
// (taps.js) and follow the Back button (back.js), so a screen needs no code for any of that.

import { attempt, once } from "./actions.js";
import { addDialogEntry, onBackInDialog } from "./back.js";
import { copy } from "./clipboard.js";
import { focusByKey, h, show, topDialog } from "./dom.js";
import { icon } from "./icons.js";
import { Problem } from "./requests.js";
import { t } from "./texts.js";

/**
 * @param {string} style @param {Child} content @param {(element: HTMLElement) => unknown} action
 * @param {Attributes} attributes
 */
export function button(style, content, action, attributes = {}) {
  return h(`button.${style}`, { type: "button", onclick: once(action), ...attributes }, content);
}

/**
 * The action gets the fields' values by name.
 * @param {(fields: Fields) => unknown} action @param {...Child} children
 */
export function form(action, ...children) {
  const onsubmit = once((element) => action(fieldsOf(element)));
  return h("form.stack", { onsubmit }, children);
}

/** @param {Element} form */
function fieldsOf(form) {
  return /** @type {Fields} */ (
    Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (form)))
  );
}

/** @param {string} style @param {Child} label */
export function submit(style, label) {
  return h(`button.${style}`, { type: "submit" }, label);
}

/** @param {Child} label @param {Attributes} attributes */
export function field(label, attributes) {
  return h("label.field", h("span", label), h("input", { required: true, ...attributes }));
}

/** @param {Child} label @param {Attributes} [attributes] */
export function checkbox(label, attributes) {
  const box = h("input", { type: "checkbox", required: true, ...attributes });
  return /** @type {HTMLLabelElement & { control: HTMLInputElement }} */ (
    h("label.check", box, h("span", label))
  );
}

/**
 * The action gets each chosen file as an argument.
 * @param {string} style @param {Child} label @param {string} accept
 * @param {(...files: File[]) => unknown} action @param {Attributes} attributes
 */
export function filePicker(style, label, accept, action, attributes = {}) {
  const onchange = once(async (input) => {
    const files = [...input.files];
    input.value = "";
    if (files.length) await action(...files);
  });
  const input = h("input.unseen", { type: "file", accept, onchange, ...attributes });
  return h(`label.${style}`, label, input);
}

const NOTE_ICONS = { plain: "info", warning: "key", caution: "caution" };

/** @param {keyof typeof NOTE_ICONS} kind @param {...Child} children */
export function note(kind, ...children) {
  return h(`.note.${kind}`, icon(NOTE_ICONS[kind]), h(".stack.tight", children));
}

/** @param {Child} text @param {number} level */
export function heading(text, level = 1) {
  return h(`h${level}`, { tabindex: -1 }, text);
}

/**
 * A card with the texts `<key>_title` and `<key>_text`.
 * @param {string} key @param {...Child} content
 */
export function section(key, ...content) {
  return h("section.card", h("h2", t(`${key}_title`)), h("p.muted", t(`${key}_text`)), content);
}

/** @param {string} style @param {Child} label @param {string} text */
export function copyButton(style, label, text) {
  return button(style, label, async (element) => {
    await copy(text).catch(() => {
      throw new Problem(t("copy_failed"));
    });
    show(element, icon("mastered"), t("copied"));
  });
}

/**
 * A text to take elsewhere, in sight for a browser that allows no copying.
 * @param {Child} label @param {string} text
 */
export function copyable(label, text) {
  return h(
    ".stack.tight",
    h("code.copyable", text),
    h(".actions", copyButton("button", label, text)),
  );
}

/** @param {string} style @param {string} href @param {Child} label */
export function externalLink(style, href, label) {
  return h(`a${style}`, { href, target: "_blank", rel: "noreferrer" }, label);
}

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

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
 * @param {{ values?: Values, extra?: Child }} options
 */
export function confirmThen(key, action, { values, extra } = {}) {
  const dialog = openDialog();
  /** @param {Fields} fields */
  const confirm = async (fields) => {
    await action(fields);
    dialog.close();
  };
  const cancel = button("button", t("cancel"), dialog.close);
  const choices = h(".actions", submit("button.primary", t(`${key}_confirm`)), cancel);
  dialog.fill(t(`${key}_title`), form(confirm, h("p", t(`${key}_text`, values)), extra, choices));
}
