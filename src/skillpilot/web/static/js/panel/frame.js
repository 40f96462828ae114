// The panel's one screen, and the ways from it to the coach.

import { button, heading, note } from "../shared/controls.js";
import { h, moveFocus, show } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";
import { say } from "./host.js";

const main = document.querySelector("main");
let wasTouched = false;
for (const type of ["pointerdown", "keydown", "input"])
  addEventListener(type, () => (wasTouched = true), { capture: true });

/** With nothing to show, the panel takes no room. @param {...Child} content */
export function present(...content) {
  show(main, content);
  const first = main.querySelector(".back") ?? main.querySelector(".flashcard [tabindex]");
  moveFocus(first ?? main.querySelector("[tabindex='-1'], button"), { preventScroll: true });
}

/** The focus brings it into sight, and has it read out. @param {string} message */
export function announce(message) {
  main.querySelector(".notice")?.remove();
  const notice = h(".notice", { role: "status", tabindex: -1 }, note("plain", message));
  main.prepend(notice);
  moveFocus(notice);
}

/** The top of a job, with the way back. @param {string} title @param {Action} leave @param {Child} [more] */
export function jobTop(title, leave, more) {
  const exit = button("round", icon("close"), leave, { "aria-label": t("finish") });
  return [h(".split.lesson-title", heading(title), exit), h(".job-top", more)];
}

/** Some hosts drop a message in silence, so the learner is always told what to write. @param {string} key */
export function turnToCoach(key) {
  const message = t(`panel_says_${key}`);
  say(message);
  main.querySelector(".say-it")?.remove();
  main.append(h("p.muted.small.say-it", { role: "status" }, t("panel_write", { message })));
}

/** @param {string} style @param {string} key @param {string} label */
export function coachButton(style, key = "done", label = t("panel_to_the_coach")) {
  return button(style, [icon("chat"), label], () => turnToCoach(key));
}

export function isInUse() {
  return wasTouched && Boolean(main.querySelector("form, .flashcard, .exam-sheet"));
}

/** Gives way to a newer panel, unless the learner is at work here. @param {Action} unfold */
export function fold(unfold) {
  if (main.firstChild && !isInUse()) show(main, button("quiet.folded", t("panel_unfold"), unfold));
}
