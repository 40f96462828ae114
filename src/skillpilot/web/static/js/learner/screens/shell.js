// The learner's tabs, and the way out.

import { checkbox, note } from "../../shared/controls.js";
import { confirmThen } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { identity } from "../../shared/identity.js";
import { warnOfLoss } from "../../shared/screens/key.js";
import { state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { tab, topBar } from "../../shared/screens/frame.js";
import { isInSetup, logOutLearner } from "../learner.js";
import { startsOf } from "../started-chats.js";

const TABS = ["home", "map", "cards", "course", "account"];
/** @type {Record<string, string>} */
const TAB_OF_VIEW = {
  learn: "home",
  exam: "home",
  practice: "cards",
  key: "account",
  class: "account",
};

/** @param {string} screen */
export function header(screen) {
  const current = TAB_OF_VIEW[screen] ?? screen;
  return topBar(state.learner && tabs(current), !state.site.ownComputer && leave);
}

/**
 * The browser's history outlasts a logout, so a title names the tab and nothing of the learner.
 * @param {string} screen
 */
export function titleOf(screen) {
  return state.learner && t(`tab_${TAB_OF_VIEW[screen] ?? screen}`);
}

/** @param {string} current */
function tabs(current) {
  const names = isInSetup() ? ["home", "account"] : TABS;
  return names.map((name) => tab(name, current, { badge: name === "cards" && dueCards() }));
}

function dueCards() {
  const due = state.learner.overview.round?.due;
  return due > 0 && h("span.count", { title: t("cards_due", { count: due }) }, due);
}

export async function leave() {
  const { id, isKept } = identity();
  const hasChats = (await startsOf(id)).length > 0;
  if (isKept && !hasChats) return logOutLearner();
  const keep = checkbox(t("keep_chats"), { name: "keepsChats", required: false });
  const extra = hasChats && [note("plain", t("leave_chats")), keep];
  if (isKept) confirmThen("leave", logOutLearner, { extra });
  else warnOfLoss(logOutLearner, extra);
}
