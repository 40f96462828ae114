// The dialog that starts a chat: which app, its age rule, and how to add SkillPilot to it.

import {
  button,
  checkbox,
  closeDialogs,
  copyable,
  externalLink,
  form,
  note,
  openDialog,
  submit,
} from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { currentId } from "../../shared/identity.js";
import { state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { choice } from "../../shared/screens/choice-rows.js";
import { chatChoice, keepChatChoice } from "../chat-choice.js";
import { handOver } from "./hand-over.js";
import { sayWhatToType } from "./own-computer.js";

/**
 * Without a goal, the coach goes on where it was.
 * @param {Child} label @param {Wish} [goal] @param {string} style @param {Attributes} attributes
 */
export function startButton(label, goal, style = "button.primary", attributes = {}) {
  const { chatApps, ownComputer } = state.site;
  if (!ownComputer && !chatApps.length) return note("plain", t("no_chat"));
  const start = () => (ownComputer ? sayWhatToType(goal) : begin(goal));
  return button(style, [icon("chat"), label], start, { "data-key": "start", ...attributes });
}

/** @param {Wish} goal */
async function begin(goal) {
  const { chatApps } = state.site;
  const { appId, addedFor } = await chatChoice(currentId());
  const app = chatApps.find(({ id }) => id === appId || chatApps.length === 1);
  closeDialogs();
  const start = { dialog: openDialog(), goal };
  if (!app) return turnTo(askWhichApp, start);
  const isAdded = app.id === appId && app.launch === addedFor;
  return turnTo(isAdded ? confirm : introduce, { ...start, app });
}

/** @param {(start: Start) => unknown} page @param {Start} start */
function turnTo(page, start) {
  return start.dialog.visit(() => page(start));
}

/** @param {Start} start */
function askWhichApp(start) {
  /** @param {Cockpit.ChatApp} app */
  const offer = (app) =>
    choice(app.name, app.minimumAge && t("from_age", { minimumAge: app.minimumAge }), async () => {
      const { appId } = await chatChoice(currentId());
      if (appId !== app.id) await keepChatChoice(currentId(), { appId: app.id });
      await turnTo(introduce, { ...start, app });
    });
  start.dialog.fill(
    t("which_app"),
    state.site.isLoopback && note("plain", t("loopback")),
    h("ul.choices", state.site.chatApps.map(offer)),
    h("p.muted.small", t("app_remembered")),
  );
}

/**
 * The age rule comes first, so that nobody sets up an app that they may not use.
 * @param {Start} start
 */
function introduce(start) {
  const { dialog, app } = start;
  if (!app.steps.length) return confirm(start);
  const next = () => turnTo(explain, { ...start, isOldEnough: true });
  const actions = h(".actions", submit("button.primary", t("continue")), otherApp(start));
  dialog.fill(app.name, form(next, ageRule(app), actions));
}

/** @param {Start} start */
function explain(start) {
  const { dialog, app } = start;
  const added = async () => {
    await keepChatChoice(currentId(), { appId: app.id, addedFor: app.launch });
    await turnTo(confirm, start);
  };
  dialog.fill(
    t("app_title"),
    app.limits && note("plain", app.limits),
    h("p.muted", t("app_text")),
    h("ol.numbered", app.steps.map(step)),
    h(".actions", button("button.primary", t("app_added"), added), otherApp(start)),
  );
}

/** @param {Cockpit.SetupStep} setupStep */
function step({ text, link, toPaste }) {
  const label = link ? externalLink("", link, text) : text;
  return h("li", h(".stack.tight", h("p", label), toPaste && copyable(t("copy"), toPaste)));
}

/** @param {Start} start */
function confirm(start) {
  const { dialog, app, goal, isOldEnough } = start;
  dialog.fill(
    goal?.title ?? t("start_learning"),
    form(
      () => handOver(start),
      h("p.eyebrow", app.name),
      !isOldEnough && ageRule(app),
      app.caution && note("plain", app.caution),
      note("warning", t("do_not_share")),
      h(
        ".actions",
        submit(
          "button.primary",
          t(app.chatUrl ? "open_chat" : "create_message", { name: app.name }),
        ),
        app.steps.length > 0 && button("quiet", t("app_help"), () => turnTo(explain, start)),
        otherApp(start),
      ),
    ),
  );
}

/** @param {Cockpit.ChatApp} app */
function ageRule(app) {
  return [checkbox(app.ageRule), h("p.muted.small", t("age_not_stored"))];
}

/** @param {Start} start */
function otherApp({ dialog, goal }) {
  const ask = () => turnTo(askWhichApp, { dialog, goal });
  return state.site.chatApps.length > 1 && button("quiet", t("change_app"), ask);
}
