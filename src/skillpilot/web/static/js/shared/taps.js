// A double tap does one thing, on every control of the page.
//
// For a moment after a tap, an unseen shield covers the spot under the finger, so that a second tap
// reaches neither the same control nor what has taken its place. The rest of the page stays live.

import { h, topDialog } from "./dom.js";

const SHIELDED_FOR = 400;
// The keys below an answer are typed on, and as fast as a keyboard's.
const CONTROLS = "button:not(.key), a, summary, label:not(.field), [type=checkbox], [type=radio]";
const shield = h(".shield", { onmousedown: (event) => event.preventDefault() });
const changes = new MutationObserver(stayOnTop);
let wasTapped = false;
/** @type {number} */
let timer;

/** Covers the last tap's spot again, for the end of a slow action, which changes the page. */
export function shieldLastTap() {
  if (!wasTapped) return;
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  stayOnTop();
  clearTimeout(timer);
  timer = setTimeout(lower, SHIELDED_FOR);
}

function lower() {
  changes.disconnect();
  shield.remove();
}

/** Nothing outside a modal dialog receives a tap. */
function stayOnTop() {
  const top = topDialog() ?? document.body;
  if (shield.parentNode !== top) top.append(shield);
}

/** @param {MouseEvent} event */
function onClick({ detail, target, clientX, clientY }) {
  const isByPointer = detail > 0;
  if (!isByPointer || !(target instanceof Element && target.closest(CONTROLS))) return;
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  wasTapped = true;
  shieldLastTap();
}

/**
 * A held Enter would press one control after the other.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  wasTapped = false;
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKey, { capture: true });
