// The screen before a login: what SkillPilot promises, and the ways in.

import { button, heading } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../texts.js";
import { vault } from "../vault.js";
import { askForKey, askForPassword, askToForget } from "./log-in.js";

const PROMISES = { chat: "promise_coach", map: "promise_map", shield: "promise_privacy" };

/** @param {...Child} ways */
export function entrance(...ways) {
  return h(
    ".welcome",
    h(".pitch", heading(t("welcome_title"))),
    h(".stack.ways", ways),
    h(
      ".stack.loose",
      h("p.lead", t("welcome_lead")),
      h("ul.promises", Object.entries(PROMISES).map(promise)),
    ),
  );
}

/** @param {string[]} entry */
function promise([symbol, key]) {
  return h(
    "li",
    icon(symbol),
    h("", h("strong", t(`${key}_title`)), h("p.muted", t(`${key}_text`))),
  );
}

export function returning() {
  const names = vault.names();
  return h(
    "section.card",
    h("h2", t("back_title")),
    names.length > 0 && h("ul.rows", names.map(savedLogin)),
    button("button", [icon("key"), t("enter_id")], askForKey),
  );
}

/** @param {string} name */
function savedLogin(name) {
  return h(
    "li.split",
    button("row", [icon("account"), h("span.grow", name)], () => askForPassword(name)),
    button("round", icon("close"), () => askToForget(name), {
      "aria-label": t("forget_named", { name }),
    }),
  );
}
