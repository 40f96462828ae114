// Runs what the user asked for, one try at a time, and says what went wrong.

import { h, show } from "./dom.js";
import { Dropped, Problem } from "./requests.js";
import { shieldLastTap } from "./taps.js";
import { t } from "./texts.js";

const TOAST_MILLISECONDS = 6000;
/** @type {number} */
let toastTimer;
/** @type {(error: Problem) => Promise<boolean>} */
let recover = async () => false;

/** @param {string} message */
export function toast(message) {
  const region = document.getElementById("toast");
  show(region, message && h("p", message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => show(region), TOAST_MILLISECONDS);
}

/**
 * Sets the async function that gets each failure first. If it returns true, no error is shown.
 * @param {typeof recover} handler
 */
export function onFailure(handler) {
  recover = handler;
}

/**
 * Runs an action, and shows its failure next to `origin`, or else as a toast.
 * @param {Action} action @param {Element} [origin]
 */
export async function attempt(action, origin) {
  const place = origin?.closest("form, dialog, .card");
  place?.querySelector(".error")?.remove();
  try {
    await action();
  } catch (error) {
    const left = await recover(error).then(
      (isHandled) => !isHandled && error,
      (next) => next,
    );
    if (left && !(left instanceof Dropped)) report(left, place);
  }
}

/** @param {Error} error @param {Element} place */
function report(error, place) {
  if (!(error instanceof Problem)) reportError(error);
  const message = error instanceof Problem ? error.message : t("failed");
  if (!place?.isConnected) return toast(message);
  const alert = h("p.error", { role: "alert" }, message);
  place.append(alert);
  alert.scrollIntoView({ block: "nearest" });
}

/**
 * Makes a listener that ignores events until its last action has ended. It marks the element as
 * busy, because a disabled one would lose the focus.
 * @param {(element: HTMLInputElement) => unknown} action @returns {Listener}
 */
export function once(action) {
  return async (event) => {
    const element = /** @type {HTMLInputElement} */ (event.currentTarget);
    event.preventDefault();
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    await attempt(() => action(element), element);
    element.removeAttribute("aria-busy");
    shieldLastTap();
  };
}
