// The dialog that starts a chat: who may use which app, how to add SkillPilot, and the age rule.

import { button, checkbox, externalLink, form, note, submit } from "../../shared/controls.js";
import { copyable } from "../../shared/copying.js";
import { closeDialogs, openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { currentKey } from "../../shared/identity.js";
import { state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { choice } from "../../shared/screens/choice-rows.js";
import { chatChoice, keepChatChoice } from "../chat-choice.js";
import { beginStep, lessonAddress, stepsLeft } from "../day-run.js";
import { isInSetup } from "../learner.js";
import { handOver } from "./hand-over.js";
import { sayWhatToType } from "./own-computer.js";

const ADULT = 18;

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
  const { appId, addedFor } = await chatChoice(currentKey());
  const app = state.site.chatApps.find(({ id, launch }) => id === appId && launch === addedFor);
  closeDialogs();
  return turnTo(app ? confirm : askWhichApp, { dialog: openDialog(), goal, app });
}

/** @param {(start: Start) => unknown} page @param {Start} start */
function turnTo(page, start) {
  return start.dialog.visit(() => page(start));
}

/**
 * Ages and plans come first, so that nobody sets up an app that they may not or cannot use.
 * @param {Start} start
 */
function askWhichApp(start) {
  /** @param {Cockpit.ChatApp} app */
  const offer = (app) =>
    choice(app.name, [h("span.age", ageOf(app)), app.limits], () =>
      app.steps.length ? turnTo(explain, { ...start, app }) : remember({ ...start, app }),
    );
  start.dialog.fill(
    t("which_app"),
    withoutChat(start),
    state.site.isLoopback && note("plain", t("loopback")),
    h("ul.choices", state.site.chatApps.map(offer)),
  );
}

/** @param {Cockpit.ChatApp} app */
function ageOf({ minimumAge }) {
  if (!minimumAge) return t("from_unknown_age");
  return t(minimumAge < ADULT ? "from_minor_age" : "from_age", { minimumAge });
}

/** @param {Start} start */
function withoutChat({ dialog, goal }) {
  const go = () => {
    dialog.close();
    const step = stepsLeft().find((each) => each.cards || each.goal.hasExercises);
    if (step && !goal?.hasExercises) return beginStep(step);
    const next = [goal, ...state.learner.overview.nextGoals].find((each) => each?.hasExercises);
    location.hash = next ? lessonAddress(next.goalId) : "cards";
  };
  const way = choice(t("without_chat"), t("without_chat_text"), go);
  return !isInSetup() && h("ul.choices.no-chat", way);
}

/** @param {Start} start */
function explain(start) {
  const { dialog, app } = start;
  dialog.fill(
    t("app_title"),
    h("p.muted", t("app_text")),
    h("ol.numbered", app.steps.map(step)),
    h(
      ".actions",
      button("button.primary", t("app_added"), () => remember(start)),
    ),
  );
}

/** @param {Cockpit.SetupStep} setupStep */
function step({ text, link, toPaste }) {
  const label = link ? externalLink("", link, text) : text;
  return h("li", h(".stack.tight", h("p", label), toPaste && copyable(t("copy"), toPaste)));
}

/** @param {Start} start */
async function remember(start) {
  await keepChatChoice(currentKey(), { appId: start.app.id, addedFor: start.app.launch });
  await turnTo(confirm, start);
}

/** @param {Start} start */
function confirm(start) {
  const { dialog, app, goal } = start;
  const label = t(app.chatUrl ? "open_chat" : "create_message", { name: app.name });
  dialog.fill(
    goal?.title ?? t("chat_title"),
    form(
      () => handOver(start),
      checkbox(app.ageRule),
      app.caution && note("plain", app.caution),
      submit("button.primary.large", [icon("chat"), label]),
      h("p.muted.small", t("do_not_share")),
    ),
    h(
      ".actions.aside",
      button("quiet", t("change_app"), () => turnTo(askWhichApp, start)),
      app.steps.length > 0 && button("quiet", t("app_help"), () => turnTo(explain, start)),
    ),
  );
}
