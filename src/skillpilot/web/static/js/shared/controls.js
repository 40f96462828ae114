// Buttons and forms. They show their own errors (actions.js) and ignore a double tap (taps.js), so
// a screen needs no code for that.

import { once } from "./actions.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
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
