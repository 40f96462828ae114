// Shows that the page waits for the server, once that takes long enough to notice.

import { h, show } from "./dom.js";
import { hasTexts, t } from "./texts.js";

const NOTICED_AFTER = 700;
// As a popover it lies above a dialog.
const sign = document.body.appendChild(h("", { id: "wait", role: "status", popover: "manual" }));
let pending = 0;
/** @type {number} */
let timer;

/** @template T @param {Promise<T>} promise */
export async function showingWait(promise) {
  if (++pending === 1) timer = setTimeout(appear, NOTICED_AFTER);
  sign.dataset.pending = String(pending);
  try {
    return await promise;
  } finally {
    sign.dataset.pending = String(--pending);
    if (!pending) disappear();
  }
}

function appear() {
  sign.togglePopover?.(true);
  show(sign, h("span.spinner"), hasTexts() && t("waiting_for_server"));
}

function disappear() {
  clearTimeout(timer);
  sign.togglePopover?.(false);
  show(sign);
}
