// Keeping, replacing and deleting the key. No other screen shows it.

import { toast } from "../actions.js";
import { button, checkbox, download, heading, note, section } from "../controls.js";
import { copyButton } from "../copying.js";
import { closeDialogs, confirmThen, openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { currentKey, identity, isStaying } from "../identity.js";
import { deleteAccount, markKept, replaceKey } from "../logins.js";
import { drawQrCode } from "../qr-code.js";
import { Problem, Unanswered } from "../requests.js";
import { role } from "../role.js";
import { user } from "../state.js";
import { successorOf } from "../successor.js";
import { t } from "../texts.js";
import { deviceSection } from "./device.js";
import {
  askToSaveLogin,
  checkedPasswords,
  outdatedLogins,
  passwordQuestions,
  savedLogins,
} from "./saved-logins.js";

const PAGE = (location.origin + location.pathname).replace(/\/$/, "");

export function keyScreen() {
  const { isKept, isNew } = identity() ?? {};
  return h(
    ".narrow.stack",
    h(
      ".split.wrapping",
      heading(t("key_title")),
      h("a.quiet", { href: "#home" }, t(isKept && !isNew ? "back" : "later")),
    ),
    outdatedLogins(),
    h(
      "section.card.coloured",
      h(".titled", h("span.badge", icon("key")), h("h2", t("card_title"))),
      h("p", t("key_text"), " ", t("card_advice")),
      button("button.primary.large", t("card_show"), showCard),
    ),
    deviceSection(),
    h(
      "section.stack.tight",
      h("h2", t("other_ways")),
      h(
        ".actions.aside",
        button("quiet", t("recovery_download"), saveFile),
        button("quiet", t("show_key"), () => showKey(openDialog())),
        button("quiet", t("save_title"), () => askToSaveLogin(() => kept(t("login_saved")))),
      ),
      savedLogins(),
    ),
  );
}

export function keyReminder() {
  if (!user() || identity()?.isKept !== false || role.hasSomethingToLose?.() === false) return null;
  return h(
    ".note.warning.reminder",
    icon("key"),
    h("p.grow", t(isStaying() ? "key_reminder_staying" : "key_reminder")),
    h("a.quiet", { href: "#key" }, t("key_now")),
  );
}

/** Asks before a logout that would lose the key. @param {(fields: Fields) => unknown} logOut @param {Child} [extra] */
export function warnOfLoss(logOut, extra) {
  const attributes = { href: "#key", onclick: closeDialogs };
  const better = h("a.button.primary", attributes, t("leave_unkept_keep"));
  confirmThen("leave_unkept", logOut, { extra, better });
}

/** For the account's screen. */
export function keySection() {
  const actions = h(
    ".actions",
    h("a.button", { href: "#key" }, icon("key"), t("key_manage")),
    button("button", t("replace"), askToReplace),
  );
  return section("your_key", actions);
}

export function deletionSection() {
  const ask = () =>
    confirmThen("delete", deleteAccount, { extra: checkbox(t("delete_understood")) });
  return section("deletion", h(".actions", button("button.danger", t("delete"), ask)));
}

/**
 * On a shared computer, all users' downloads may lie in one folder. The header shows this ending.
 * @param {string} name
 */
export function ownFileName(name) {
  return name.replace(/\.\w+$/, `-${currentKey().slice(-4)}$&`);
}

function askToReplace() {
  const names = user().logins.map((each) => each.name);
  /** @param {Fields} values */
  const replace = async (values) => replaceId(currentKey(), await checkedPasswords(names, values));
  confirmThen("replace", replace, { extra: passwordQuestions(names) });
}

/**
 * If no reply arrives, the error shows the new key, since this browser's storage may not last.
 * @param {string} id @param {string[][]} passwords
 */
async function replaceId(id, passwords) {
  if (id !== currentKey()) return;
  await replaceKey(passwords).catch(async (error) => {
    if (!(error instanceof Unanswered) || id !== currentKey()) throw error;
    throw new Problem(t("replace_unanswered", { key: await successorOf(id) }));
  });
}

/** A page cannot tell whether a download or a print has worked, so the user says it. */
function saveFile() {
  const name = ownFileName(t("recovery_file_name"));
  const lines = [t("permanent_key"), "", currentKey(), "", t("key_warning"), PAGE, ""];
  download(name, new Blob([lines.join("\r\n")], { type: "text/plain" }));
  const dialog = openDialog();
  dialog.fill(
    t("recovery_check_title"),
    h("p", t("recovery_check_text", { name })),
    h(
      ".actions",
      button("button.primary", t("recovery_there"), () => kept(t("recovery_saved"))),
      button("button", t("recovery_missing"), () => showKey(dialog)),
    ),
  );
}

async function showCard() {
  const id = currentKey();
  const code = drawQrCode(await role.qrCode(new URL(`#enter=${id}`, PAGE).href), t("card_code"));
  if (id !== currentKey()) return;
  openDialog().fill(
    t("card_title"),
    h("p", t("card_how")),
    keyCard(id, code),
    h(
      ".actions",
      button("button.primary", t("card_there"), () => kept(t("card_kept"))),
      button("button", t("card_print"), () => print()),
    ),
  );
}

/** @param {string} id @param {Child} code */
function keyCard(id, code) {
  return h(
    ".key-card",
    h("strong", t("permanent_key")),
    code,
    h("code", id),
    h("p.small", t("card_text", { address: PAGE.split("//")[1] })),
    h("p.small", t("key_warning")),
  );
}

/** @param {Dialog} dialog */
function showKey(dialog) {
  dialog.fill(
    t("permanent_key"),
    note("warning", t("key_warning")),
    h("code.secret", currentKey()),
    h(
      ".actions",
      copyButton("button", t("copy"), currentKey()),
      button("button", t("written_down"), () => kept(t("key_noted"))),
    ),
  );
}

/** @param {string} message */
async function kept(message) {
  await markKept();
  location.hash = "home";
  toast(message);
}
