// Buttons, forms and dialogs that wait for the server and say what went wrong.

import { Problem } from "./api.js";
import { focusByKey, h, show } from "./dom.js";
import { icon } from "./icons.js";
import { currentId, dropIdentity } from "./identity.js";
import { refresh } from "./state.js";
import { t } from "./texts.js";

const TOAST_MILLISECONDS = 6000;
let toastTimer;

export function toast(message) {
  const region = document.getElementById("toast");
  show(region, h("p", message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => show(region), TOAST_MILLISECONDS);
}

/** Runs an action, and shows its failure next to `origin`, or else as a toast. */
export async function attempt(action, origin) {
  const place = origin?.closest("form, dialog, .card");
  place?.querySelector(".error")?.remove();
  try {
    await action();
  } catch (error) {
    await report(error, place);
  }
}

async function report(error, place) {
  if (!(error instanceof Problem)) reportError(error);
  // Only this tab, and only for its present ID: a late answer must not cost a freshly replaced one.
  if (error.code === "unknown_learner" && error.id === currentId()) {
    dropIdentity();
    await refresh();
    return toast(t("id_ended"));
  }
  const message = error instanceof Problem ? error.message : t("failed");
  if (!place?.isConnected) return toast(message);
  const alert = h("p.error", { role: "alert" }, message);
  place.append(alert);
  alert.scrollIntoView({ block: "nearest" });
}

/** A listener that ignores its element while the last action runs. Disabling would drop the focus. */
function once(action) {
  return async (event) => {
    const element = event.currentTarget;
    event.preventDefault();
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    await attempt(() => action(element), element);
    element.removeAttribute("aria-busy");
  };
}

export function button(style, content, action, attributes = {}) {
  return h(`button.${style}`, { type: "button", onclick: once(action), ...attributes }, content);
}

/** The action gets the fields' values by name. */
export function form(action, ...children) {
  const onsubmit = once((element) => action(Object.fromEntries(new FormData(element))));
  return h("form.stack", { onsubmit }, children);
}

export function submit(style, label) {
  return h(`button.${style}`, { type: "submit" }, label);
}

export function field(label, attributes) {
  return h("label.field", h("span", label), h("input", { required: true, ...attributes }));
}

export function checkbox(label) {
  return h("label.check", h("input", { type: "checkbox", required: true }), h("span", label));
}

export function filePicker(style, label, accept, action) {
  const onchange = once(async (input) => {
    const [file] = input.files;
    input.value = "";
    if (file) await action(file);
  });
  return h(`label.${style}`, label, h("input.unseen", { type: "file", accept, onchange }));
}

export function note(kind, ...children) {
  return h(`.note.${kind}`, icon(kind === "warning" ? "key" : "info"), h(".stack.tight", children));
}

export function heading(text, level = 1) {
  return h(`h${level}`, { tabindex: -1 }, text);
}

export function copyButton(style, label, text) {
  return button(style, label, async (element) => {
    await navigator.clipboard.writeText(text).catch(() => {
      throw new Problem(t("copy_failed"));
    });
    show(element, icon("mastered"), t("copied"));
  });
}

/** A text to take elsewhere, in sight for a browser that allows no copying. */
export function copyable(label, text) {
  return h(
    ".stack.tight",
    h("code.copyable", text),
    h(".actions", copyButton("button", label, text)),
  );
}

export function externalLink(style, href, label) {
  return h(`a${style}`, { href, target: "_blank", rel: "noreferrer" }, label);
}

export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A modal dialog. `fill` gives it a title and content, and may be called again. */
export function openDialog(onClose) {
  const element = h("dialog");
  const close = () => element.close();
  const openerKey = document.activeElement?.dataset?.key;
  element.addEventListener("close", () => {
    element.remove();
    // The browser returns the focus only to an opener that has not been drawn anew since.
    if (document.activeElement === document.body)
      focusByKey(document.querySelector("dialog") ?? document.body, openerKey);
    onClose?.();
  });
  const fill = (title, ...children) => {
    const top = heading(title, 2);
    const closer = button("round", icon("close"), close, { "aria-label": t("close") });
    element.setAttribute("aria-label", title);
    show(element, h(".dialog-top", top, closer), children);
    if (!element.isConnected) document.body.appendChild(element).showModal();
    (element.querySelector("[autofocus]") ?? top).focus();
  };
  return { fill, close };
}

export function closeDialogs() {
  for (const each of document.querySelectorAll("dialog")) each.close();
}

/** Asks before an action. The texts are `<key>_title`, `<key>_text` and `<key>_confirm`. */
export function confirmThen(key, action, { values, extra } = {}) {
  const dialog = openDialog();
  const confirm = async () => {
    await action();
    dialog.close();
  };
  const cancel = button("button", t("cancel"), dialog.close);
  const choices = h(".actions", submit("button.primary", t(`${key}_confirm`)), cancel);
  dialog.fill(t(`${key}_title`), form(confirm, h("p", t(`${key}_text`, values)), extra, choices));
}
