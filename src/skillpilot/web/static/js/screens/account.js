// The learner's key, chat sessions and data.

import { api, Problem } from "../api.js";
import { chatChoice, forgetChatChoice, keepChatChoice } from "../chat-choice.js";
import {
  button,
  checkbox,
  confirmThen,
  download,
  filePicker,
  heading,
  toast,
} from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { identity } from "../identity.js";
import { change, logIn, logOut, state } from "../state.js";
import { moment, t } from "../texts.js";
import { forgetLogin } from "../vault.js";

const MAX_IMPORT_BYTES = 64 * 1024 * 1024;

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

function sessionList(sessions) {
  if (!sessions.length) return h("p", t("no_sessions"));
  const endAll = button("button", t("revoke_all"), () => change(api.revoke()));
  return [h("ul.rows", sessions.map(session)), sessions.length > 1 && h(".actions", endAll)];
}

function session({ handle, provider, startedAt, expiresAt }) {
  const times = t("session_times", { from: moment(startedAt), until: moment(expiresAt) });
  return h(
    "li.split.padded",
    h("span.grow", h("strong", t(`provider_${provider}`)), h("span.muted.small.detail", times)),
    button("button", t("revoke"), () => change(api.revoke(handle))),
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

async function importFile(file) {
  if (file.size > MAX_IMPORT_BYTES) throw new Problem(t("import_too_large"));
  const receipt = await api.importText(await file.text()).catch((error) => {
    throw error.code === "invalid_input"
      ? new Problem(`${t("import_invalid")} ${error.message}`)
      : error;
  });
  location.hash = "home";
  toast(t("imported", receipt));
}

async function replaceId() {
  const choice = await chatChoice(identity().id);
  const { skillpilotId } = await api.replaceId();
  await forgetCurrentLogin();
  history.replaceState(null, "", "#key");
  await logIn({ id: skillpilotId, isKept: false });
  await keepChatChoice(skillpilotId, choice);
}

function askToDelete() {
  const remove = async () => {
    await api.deleteLearner();
    await forgetCurrentLogin();
    await logOut();
    toast(t("deleted"));
  };
  confirmThen("delete", remove, { extra: checkbox(t("delete_understood")) });
}

/** The ID in it has stopped working. */
async function forgetCurrentLogin() {
  const { id, loginName } = identity();
  if (loginName) forgetLogin(loginName);
  await forgetChatChoice(id);
}
