// The screen before a login: what SkillPilot is, and the ways in.

import { button, heading } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../texts.js";
import { tint } from "../tint.js";
import { vault } from "../vault.js";
import { askForKey, askForPassword, askToForget } from "./log-in.js";

/**
 * @param {Record<string, string>} promises Their texts' keys, by icon.
 * @param {...Child} parts The ways in, with a picture if there is one.
 */
export function entrance(promises, ...parts) {
  const pitch = h(".stack.headline", heading(t("welcome_title")), h("p.lead", t("welcome_lead")));
  return [h(".entrance", pitch, parts), h("ul.reasons", Object.entries(promises).map(promise))];
}

/** @param {string[]} entry @param {number} index */
function promise([symbol, key], index) {
  return h(
    "li.card.coloured.tinted",
    tint("", index),
    h("span.badge", icon(symbol)),
    h("", h("h2", t(`${key}_title`)), h("p.muted", t(`${key}_text`))),
  );
}

export function returning() {
  return h("section.card", h("h2", t("back_title")), savedLoginList(), keyLogin("button"));
}

/** @param {string} style */
export function keyLogin(style) {
  return button(style, t("enter_key"), askForKey);
}

export function savedLoginList() {
  const names = vault.names();
  const style = names.length === 1 ? "button.primary.large.grow" : "button.large.grow";
  /** @param {string} name */
  const row = (name) =>
    h(
      "li.split",
      button(style, [icon("account"), name], () => askForPassword(name)),
      button("round", icon("close"), () => askToForget(name), {
        "aria-label": t("forget_named", { name }),
      }),
    );
  return names.length > 0 && h("ul.choices.logins", names.map(row));
}
