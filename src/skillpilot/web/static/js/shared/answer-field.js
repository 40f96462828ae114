// Where an exercise is answered: its choices, or a field that shows how it reads what is typed.

import { button } from "./controls.js";
import { h, prose, show } from "./dom.js";
import { outcomeOf } from "./requests.js";
import { t } from "./texts.js";

/** @typedef {(answer: string) => Promise<Cockpit.AnswerPreview>} Preview */

const KEYS = [..."/^²√π()-=<>≤≥∞"];
const MAX_LENGTH = 500;
const TYPING_PAUSE = 250;

/**
 * Its form gets the field `answer`. `onEdit` is called whenever that changes.
 * @param {Cockpit.Exercise} exercise @param {Preview} preview @param {Action} onEdit
 */
export function answerField({ kind, choices }, preview, onEdit) {
  const controls = choices ? choices.map(option) : typing(kind === "math" && preview);
  const attributes = { "aria-label": t("your_answer"), oninput: onEdit };
  return /** @type {HTMLFieldSetElement} */ (h("fieldset.answer", attributes, controls));
}

/** @param {Cockpit.Offered} choice @param {number} index */
function option({ answer, html }, index) {
  const attributes = { type: "radio", name: "answer", value: answer, required: true };
  const radio = h("input", { ...attributes, "data-key": `choice-${index}` });
  return h("label.choice", radio, prose(html));
}

/** @param {Preview} preview Only mathematics has one. */
function typing(preview) {
  const input = /** @type {HTMLInputElement} */ (
    h("input", {
      name: "answer",
      required: true,
      maxlength: MAX_LENGTH,
      placeholder: t("your_answer"),
      "aria-label": t("your_answer"),
      "data-key": "answer",
      // The next pupil at this computer must not be offered these answers.
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "done",
    })
  );
  return [input, preview && [reading(input, preview), keypad(input)]];
}

/**
 * Only the reading of what is in the field now is shown. It is a help, so its failure is not.
 * @param {HTMLInputElement} input @param {Preview} preview
 */
function reading(input, preview) {
  const line = h(".reading", { role: "status" });
  /** @type {number} */
  let timer;
  async function read() {
    const typed = input.value;
    const { value } = await outcomeOf(typed.trim() ? preview(typed) : null);
    if (typed === input.value) show(line, value && readings(value, input));
  }
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => input.isConnected && read(), TYPING_PAUSE);
  });
  return line;
}

/** @param {Cockpit.AnswerPreview} preview @param {HTMLInputElement} input */
function readings({ readings: all, message }, input) {
  if (all.length === 1) return [h("span.muted.small", t("read_as")), prose(all[0].html)];
  /** @param {Cockpit.Offered} offered */
  const offer = ({ answer, html }) =>
    button("chip", prose(html), () => insert(input, answer, 0, input.value.length));
  return [h("span.muted.small", message), all.map(offer)];
}

/**
 * The keys leave the focus in the field, so that a phone's keyboard stays open.
 * @param {HTMLInputElement} input
 */
function keypad(input) {
  /** @param {string} sign */
  const key = (sign) =>
    h("button.key", { type: "button", tabindex: -1, onclick: () => insert(input, sign) }, sign);
  return h(".keypad", { onmousedown: (event) => event.preventDefault() }, KEYS.map(key));
}

/** @param {HTMLInputElement} input @param {string} text */
function insert(input, text, from = input.selectionStart, to = input.selectionEnd) {
  input.setRangeText(text, from, to, "end");
  input.focus();
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
