// The three ways in.

import { api, Problem } from "../api.js";
import {
  button,
  confirmThen,
  field,
  filePicker,
  form,
  heading,
  note,
  openDialog,
  submit,
} from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { idIn } from "../identity.js";
import { logIn, redraw, state } from "../state.js";
import { t } from "../texts.js";
import { forgetLogin, openLogin, savedNames } from "../vault.js";
import { linkedGoal } from "./chat-link.js";

const PROMISES = { chat: "promise_coach", map: "promise_map", shield: "promise_privacy" };

export function welcomeScreen() {
  // On a phone only the first way is in sight, and a second ID would start from nothing.
  const ways = savedNames().length ? [returning(), newcomer()] : [newcomer(), returning()];
  return h(
    ".welcome",
    h(".pitch.stack", heading(t("welcome_title")), h("p.lead", t("welcome_lead"))),
    h(".stack.ways", linkedGoal() && note("plain", t("log_in_for_goal")), ways),
    h("ul.promises", Object.entries(PROMISES).map(promise)),
  );
}

function promise([symbol, key]) {
  return h(
    "li",
    icon(symbol),
    h("", h("strong", t(`${key}_title`)), h("p.muted", t(`${key}_text`))),
  );
}

function newcomer() {
  return h(
    "section.card",
    h("h2", t("new_title")),
    h("p.muted", t("new_text")),
    button("button.primary.large", t("new_create"), createLearner),
    state.site.isLoopback && h("p.muted.small", t("loopback")),
  );
}

function returning() {
  const names = savedNames();
  return h(
    "section.card",
    h("h2", t("back_title")),
    names.length ? h("ul.rows", names.map(savedLogin)) : h("p.muted", t("no_saved_logins")),
    button("button", [icon("key"), t("enter_id")], askForId),
  );
}

function savedLogin(name) {
  const forget = () => {
    forgetLogin(name);
    redraw();
  };
  return h(
    "li.split",
    button("row", [icon("account"), h("span.grow", name)], () => askForPassword(name)),
    button("round", icon("close"), () => confirmThen("forget", forget, { values: { name } }), {
      "aria-label": t("forget_named", { name }),
    }),
  );
}

async function createLearner() {
  const { skillpilotId } = await api.createLearner();
  history.replaceState(null, "", "#key");
  await logIn({ id: skillpilotId, isKept: false });
}

function askForPassword(name) {
  const dialog = openDialog();
  const unlock = async ({ password }) => {
    const id = await openLogin(name, password);
    if (!id) throw new Problem(t("wrong_password"));
    await enter(dialog, { id, loginName: name }, t("login_outdated"));
  };
  const input = { name: "password", type: "password", autocomplete: "current-password" };
  const password = field(t("password"), { ...input, autofocus: true });
  dialog.fill(name, form(unlock, password, submit("button.primary", t("log_in"))));
}

function askForId() {
  const dialog = openDialog();
  const enterWith = (text, complaint) => {
    const id = idIn(text);
    if (!id) throw new Problem(t(complaint));
    return enter(dialog, { id });
  };
  const input = { name: "id", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const fromFile = async (file) => enterWith(await file.text(), "no_id_in_file");
  dialog.fill(
    t("enter_id"),
    form(
      ({ id }) => enterWith(id, "not_an_id"),
      field(t("id_label"), { ...input, autofocus: true }),
      h("p.muted.small", t("id_hint")),
      h(
        ".actions",
        submit("button.primary", t("log_in")),
        filePicker("button", t("open_recovery"), ".txt,text/plain", fromFile),
      ),
    ),
  );
}

async function enter(dialog, identity, ifUnknown) {
  await api.overview(identity.id).catch((error) => {
    throw error.code === "unknown_learner" ? new Problem(ifUnknown ?? error.message) : error;
  });
  dialog.close();
  await logIn({ ...identity, isKept: true });
}
