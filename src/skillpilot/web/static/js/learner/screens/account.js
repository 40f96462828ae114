// The learner's key, chat sessions and data.

import { button, download, filePicker, heading, section } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { change, state } from "../../shared/state.js";
import { moment, t } from "../../shared/texts.js";
import { deviceSection } from "../../shared/screens/device.js";
import { deletionSection, keySection, ownFileName } from "../../shared/screens/key.js";
import { call, LARGE } from "../api.js";
import { classesSection } from "./classes.js";
import { answersButton } from "./exam-answers.js";
import { importFile } from "./import.js";
import { deleteNotesButton } from "./notes.js";

/**
 * The chats listed since the screen opened. An ended chat keeps its row, so that a second tap
 * cannot hit the button of the next one.
 * @type {{ id: string, sessions: Map<string, Cockpit.ChatSession> }}
 */
let listed = { id: null, sessions: new Map() };
addEventListener("hashchange", () => listed.sessions.clear());

export function accountScreen() {
  const { sessions, canImport } = state.learner.account;
  return h(
    ".narrow.stack",
    heading(t("account_title")),
    !state.site.ownComputer && [
      deviceSection(),
      keySection(),
      section("sessions", sessionList(sessions)),
      classesSection(),
    ],
    section("data", dataActions(canImport)),
    deletionSection(),
  );
}

/** @param {Cockpit.ChatSession[]} running */
function sessionList(running) {
  if (listed.id !== state.learner.id) listed = { id: state.learner.id, sessions: new Map() };
  for (const each of running) listed.sessions.set(each.handle, each);
  const rows = [...listed.sessions.values()].map((each) => session(each, running.includes(each)));
  const endAll = button("button", t("revoke_all"), () =>
    change(call("revokeSessions", { body: {} })),
  );
  return [
    rows.length > 0 && h("ul.rows", rows),
    running.length > 1 && h(".actions", endAll),
    !running.length && h("p", t("no_sessions")),
  ];
}

/** @param {Cockpit.ChatSession} chatSession @param {boolean} isRunning */
function session(chatSession, isRunning) {
  const { handle, provider, appId, curriculumTitle, goalTitle, startedAt } = chatSession;
  const app = state.site.chatApps.find(({ id }) => id === appId)?.name ?? t(`provider_${provider}`);
  const details = [goalTitle && t("session_goal", { title: goalTitle }), curriculumTitle].filter(
    Boolean,
  );
  const same = { "data-key": `chat-${handle}` };
  return h(
    "li.split.padded",
    h(
      "span.grow",
      h("strong", `${app} · ${moment(startedAt)}`),
      details.map((line) => h("span.muted.small.detail", line)),
    ),
    isRunning
      ? button(
          "button.chat-end",
          t("revoke"),
          () => change(call("revokeSessions", { body: { handle } })),
          same,
        )
      : h("span.chat-end.muted", { tabindex: -1, ...same }, t("revoked")),
  );
}

/** @param {boolean} canImport */
function dataActions(canImport) {
  const exportAll = async () => {
    const name = ownFileName(`skillpilot-${state.learner.day.day}.json`);
    download(name, await call("exportLearnerV3", {}, { as: "blob", ...LARGE }));
  };
  return [
    h(
      ".actions",
      button("button", [icon("download"), t("export")], exportAll),
      canImport && filePicker("button", t("import"), ".json,application/json", importFile),
      answersButton(),
      deleteNotesButton(),
    ),
    h("p.muted.small", t(canImport ? "import_hint" : "import_closed")),
  ];
}
