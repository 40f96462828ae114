// The learner's key, chat sessions and data.

import { api, Problem } from "../api.js";
import { button, checkbox, confirmThen, download, filePicker, heading } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { currentId } from "../identity.js";
import { deleteLearner, replaceKey } from "../logins.js";
import { Unanswered } from "../requests.js";
import { change, state } from "../state.js";
import { successorOf } from "../successor.js";
import { moment, t } from "../texts.js";
import { importFile } from "./import.js";

/** Each chat seen since the screen opened. One that ends keeps its row, so that no other moves up. */
let listed = { id: null, sessions: new Map() };
addEventListener("hashchange", () => listed.sessions.clear());

export function accountScreen() {
  const { sessions, canImport } = state.learner.account;
  return h(
    ".narrow.stack",
    heading(t("account_title")),
    !state.site.ownComputer && [
      section("sessions", sessionList(sessions)),
      section("your_key", keyActions()),
    ],
    section("data", dataActions(canImport)),
    section("deletion", h(".actions", button("button.danger", t("delete"), askToDelete))),
  );
}

function section(key, content) {
  return h("section.card", h("h2", t(`${key}_title`)), h("p.muted", t(`${key}_text`)), content);
}

function sessionList(running) {
  if (listed.id !== state.learner.id) listed = { id: state.learner.id, sessions: new Map() };
  for (const each of running) listed.sessions.set(each.handle, each);
  const rows = [...listed.sessions.values()].map((each) => session(each, running.includes(each)));
  const endAll = button("button", t("revoke_all"), () => change(api.revoke()));
  return [
    rows.length > 0 && h("ul.rows", rows),
    running.length > 1 && h(".actions", endAll),
    !running.length && h("p", t("no_sessions")),
  ];
}

function session({ handle, provider, startedAt, expiresAt }, isRunning) {
  const times = t("session_times", { from: moment(startedAt), until: moment(expiresAt) });
  const same = { "data-key": `chat-${handle}` };
  return h(
    "li.split.padded",
    h("span.grow", h("strong", t(`provider_${provider}`)), h("span.muted.small.detail", times)),
    isRunning
      ? button("button.chat-end", t("revoke"), () => change(api.revoke(handle)), same)
      : h("span.chat-end.muted", { tabindex: -1, ...same }, t("revoked")),
  );
}

function keyActions() {
  return h(
    ".actions",
    h("a.button", { href: "#key" }, icon("key"), t("key_manage")),
    button("button", t("replace"), () => confirmThen("replace", replaceId)),
  );
}

function dataActions(canImport) {
  const exportAll = async () => {
    download(`skillpilot-${state.learner.history.today}.json`, await api.exportFile());
  };
  return [
    h(
      ".actions",
      button("button", [icon("download"), t("export")], exportAll),
      canImport && filePicker("button", t("import"), ".json,application/json", importFile),
    ),
    h("p.muted.small", t(canImport ? "import_hint" : "import_closed")),
  ];
}

/** This browser may forget everything, so without a reply the learner is shown the new key. */
async function replaceId() {
  const id = currentId();
  await replaceKey().catch(async (error) => {
    if (!(error instanceof Unanswered) || id !== currentId()) throw error;
    throw new Problem(t("replace_unanswered", { key: await successorOf(id) }));
  });
}

function askToDelete() {
  confirmThen("delete", deleteLearner, { extra: checkbox(t("delete_understood")) });
}
