// Starting a chat: adding the app, the age rule, and the prepared message.

import { api } from "../api.js";
import {
  attempt,
  button,
  checkbox,
  closeDialogs,
  copyButton,
  form,
  note,
  openDialog,
  submit,
} from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { refresh, state } from "../state.js";
import { language, moment, t } from "../texts.js";

const ADDED = "skillpilot.added.";
const INTENTS = { memory: "VERIFIED_RECALL", exam: "EXAM" };
const GPT_STARTS = { "visible-session": api.startVisibleChat, legacy: api.startChatWithCode };

/** One button for each chat that this deployment offers. Without a goal, the coach goes on. */
export function startButtons(label, goal) {
  const chats = offeredChats();
  if (!chats.length) return note("plain", t("no_chat"));
  return chats.map((chat, index) => {
    const [style, text] = index ? ["button", t("start_in", chat)] : ["button.primary", label];
    return button(style, [icon("chat"), text], () => begin(chat, goal), {
      "data-key": chat.provider,
    });
  });
}

/** A new learner on this device has their own chat account. */
export function forgetAddedApps() {
  for (const { provider } of state.site.hosts) localStorage.removeItem(ADDED + provider);
}

function offeredChats() {
  const { hosts, variant } = state.site;
  const startGpt = GPT_STARTS[variant];
  const gpt = { provider: "openai", name: "ChatGPT", startGpt };
  return startGpt ? [gpt, ...hosts.filter((host) => host.provider !== "openai")] : hosts;
}

function needsApp(chat) {
  return !chat.startGpt && !state.site.isLoopback;
}

function begin(chat, goal) {
  closeDialogs();
  const isFirst = needsApp(chat) && !localStorage.getItem(ADDED + chat.provider);
  (isFirst ? explainApp : confirmAge)(openDialog(), chat, goal);
}

function explainApp(dialog, chat, goal) {
  const added = () => {
    localStorage.setItem(ADDED + chat.provider, "yes");
    confirmAge(dialog, chat, goal);
  };
  const find = chat.appUrl
    ? externalLink("", chat.appUrl, t("app_open", chat))
    : t("app_find", chat);
  dialog.fill(
    t("app_title", chat),
    h("p.muted", t("app_text")),
    h("ol.numbered", h("li", find), h("li", t("app_connect")), h("li", t("app_return"))),
    h(".actions", button("button.primary", t("app_added"), added)),
  );
}

function confirmAge(dialog, chat, goal) {
  const { isLoopback } = state.site;
  dialog.fill(
    goal?.title ?? t("start_learning"),
    isLoopback && loopbackAdvice(chat),
    form(
      () => start(dialog, chat, goal),
      checkbox(t(`age_${chat.provider}`)),
      h("p.muted.small", t("age_not_stored")),
      note("warning", t("do_not_share")),
      h(
        ".actions",
        submit("button.primary", t(isLoopback ? "create_message" : "open_chat", chat)),
        needsApp(chat) && button("quiet", t("app_help"), () => explainApp(dialog, chat, goal)),
      ),
    ),
  );
}

function loopbackAdvice(chat) {
  const way = (key, command) => h("li", t(key, chat), " ", h("code", command));
  return note(
    "plain",
    h("strong", t("loopback", chat)),
    h(
      "ul.bulleted",
      way("loopback_demo", "skillpilot demo"),
      way("loopback_client", "skillpilot connect"),
      way("loopback_public", "skillpilot init --url https://…"),
    ),
  );
}

async function start(dialog, chat, goal) {
  // Browsers allow a new tab only during the click, so it opens empty and waits for its address.
  const tab = state.site.isLoopback ? null : window.open("", "_blank");
  const launch = await requestLaunch(chat, goal).catch((error) => {
    tab?.close();
    throw error;
  });
  const url = state.site.isLoopback ? null : chatUrl(chat, launch);
  const isOpen = Boolean(tab && !tab.closed);
  if (isOpen) {
    tab.opener = null;
    tab.location.replace(url);
  }
  handOver(dialog, chat, launch, { url, isOpen });
  attempt(refresh);
}

async function requestLaunch(chat, goal) {
  const type = INTENTS[goal?.kind];
  if (goal && (chat.startGpt || !type)) await api.activate(goal.goalId);
  if (chat.startGpt) {
    return chat.startGpt({ language: language(), promptContext: type && t(`ask_${goal.kind}`) });
  }
  return api.launch(chat.provider, {
    communicationLocale: language(),
    providerEligibilityConfirmed: true,
    launchIntent: type && { type, goalId: goal.goalId },
  });
}

function chatUrl({ provider }, { webUrl, prompt }) {
  const url = new URL(webUrl);
  const message = `${provider === "claude" ? "q" : "prompt"}=${encodeURIComponent(prompt)}`;
  url.search = [url.search, message].filter(Boolean).join("&");
  return url.href;
}

function handOver(dialog, chat, { prompt, expiresAt }, { url, isOpen }) {
  const outcome = isOpen ? "opened" : url ? "blocked" : "local";
  const message = h(
    "textarea",
    { readonly: true, rows: 6, "aria-label": t("start_message") },
    prompt,
  );
  const fallback = [
    message,
    h(
      ".actions",
      copyButton("button.primary", t("copy_message"), prompt),
      url && externalLink(".button", url, t("open_chat", chat)),
    ),
  ];
  dialog.fill(
    t(`${outcome}_title`, chat),
    h("p", t(`${outcome}_text`, chat)),
    isOpen ? h("details", h("summary", t("message_missing")), h(".stack", fallback)) : fallback,
    note(
      "warning",
      h("p", t("do_not_share")),
      h("p", t("valid_until", { time: moment(expiresAt) })),
    ),
  );
}

function externalLink(style, href, label) {
  return h(`a${style}`, { href, target: "_blank", rel: "noreferrer" }, label);
}
