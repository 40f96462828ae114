// Opens a session, and gets its start message into the chat.

import { attempt } from "../../shared/actions.js";
import { retried } from "../../shared/client.js";
import { externalLink, note } from "../../shared/controls.js";
import { copyButton } from "../../shared/copying.js";
import { h } from "../../shared/dom.js";
import { currentKey } from "../../shared/identity.js";
import { Problem } from "../../shared/requests.js";
import { refresh } from "../../shared/state.js";
import { language, moment, t } from "../../shared/texts.js";
import { call, shownCurriculum, takeUp } from "../api.js";
import { endChats, noteStart } from "../started-chats.js";

/** @type {Record<string, "VERIFIED_RECALL" | "EXAM">} */
const INTENTS = { memory: "VERIFIED_RECALL", exam: "EXAM" };
/** @type {Record<string, "startVisibleChat" | "startChatWithCode">} */
const GPT_STARTS = { "visible-session": "startVisibleChat", legacy: "startChatWithCode" };
/** @type {Record<string, "launchOpenai" | "launchClaude" | "launchOpen">} */
const LAUNCHES = { openai: "launchOpenai", claude: "launchClaude", open: "launchOpen" };
/**
 * By request id, the function to call once the start message has arrived. Until then, closing the
 * dialog ends the chat.
 */
const unclaimed = new Map();

/**
 * The Custom GPTs have no checks, reviews or placements.
 * @param {Cockpit.ChatApp} app
 */
export function knowsDetours(app) {
  return !(app.launch in GPT_STARTS);
}

/** @param {Start} start */
export async function handOver({ dialog, app, goal }) {
  // Browsers allow a new tab only during the click, so it opens empty and waits for its address.
  const tab = app.chatUrl ? window.open("", "_blank") : null;
  const closeTab = () => tab?.close();
  const stopWatching = dialog.whenClosed(closeTab);
  const launch = await startChat(dialog, app, goal)
    .catch((error) => {
      closeTab();
      throw error;
    })
    .finally(stopWatching);
  const url = app.chatUrl && chatUrl(app, launch);
  const isOpen = Boolean(tab && !tab.closed);
  if (isOpen) {
    tab.opener = null;
    tab.location.replace(url);
  }
  showMessage(dialog, app, launch, { url, isOpen });
  attempt(refresh);
}

/**
 * A retry gets the same chat. One whose dialog closes before its message has arrived is ended.
 * @param {Dialog} dialog @param {Cockpit.ChatApp} app @param {Wish} goal
 */
function startChat(dialog, app, goal) {
  return retried(["chat", dialog.id, app.launch], async (requestId) => {
    const end = () => endChats([requestId]);
    if (!unclaimed.has(requestId)) unclaimed.set(requestId, dialog.whenClosed(end));
    await noteStart(requestId, currentKey());
    try {
      const launch = await requestLaunch(app, goal, requestId);
      unclaimed.get(requestId)();
      return launch;
    } finally {
      // The request sent when the dialog closed may have arrived before the start, so repeat it.
      if (!dialog.isOpen()) await end();
    }
  });
}

/** @param {Cockpit.ChatApp} app @param {Wish} goal @param {string} requestId */
async function requestLaunch(app, goal, requestId) {
  const { goalId, exerciseId } = goal ?? {};
  const [type, startGpt] = [INTENTS[goal?.kind], GPT_STARTS[app.launch]];
  if (goal?.purpose && startGpt) throw new Problem(t("no_detours", { name: app.name }));
  if (exerciseId && startGpt) throw new Problem(t("no_explaining", { name: app.name }));
  if (goal && (startGpt || !(type || exerciseId))) await takeUp(goal);
  const chat = { requestId, selectedCurriculum: shownCurriculum() };
  if (startGpt) {
    const promptContext = type && t(`ask_${goal.isHandedIn ? "marking" : goal.kind}`);
    return call(startGpt, { body: { ...chat, language: language(), promptContext } });
  }
  return call(LAUNCHES[app.launch], {
    body: {
      ...chat,
      appId: app.id,
      communicationLocale: language(),
      providerEligibilityConfirmed: true,
      launchIntent: exerciseId
        ? { type: "EXERCISE", goalId, exerciseId }
        : type && { type, goalId },
    },
  });
}

/** @param {Cockpit.ChatApp} app @param {Started} started */
function chatUrl(app, { webUrl = app.chatUrl, prompt }) {
  const url = new URL(webUrl);
  const message = `${app.promptParameter}=${encodeURIComponent(prompt)}`;
  url.search = [url.search, message].filter(Boolean).join("&");
  return url.href;
}

/**
 * @param {Dialog} dialog @param {Cockpit.ChatApp} app @param {Started} started
 * @param {{ url: string, isOpen: boolean }} tab
 */
function showMessage(dialog, app, { prompt, expiresAt }, { url, isOpen }) {
  const outcome = isOpen ? "opened" : url ? "blocked" : "paste";
  const fallback = [
    h("textarea", { readonly: true, rows: 6, "aria-label": t("start_message") }, prompt),
    h(
      ".actions",
      copyButton("button.primary", t("copy_message"), prompt),
      url && externalLink(".button", url, t("open_chat", { name: app.name })),
    ),
  ];
  dialog.fill(
    t(`${outcome}_title`, { name: app.name }),
    h("p", t(`${outcome}_text`, { name: app.name })),
    isOpen ? h("details", h("summary", t("message_missing")), h(".stack", fallback)) : fallback,
    note(
      "warning",
      h("p", t("do_not_share")),
      h("p", t("valid_until", { time: moment(expiresAt) })),
    ),
  );
}
