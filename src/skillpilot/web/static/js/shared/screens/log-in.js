// Coming back: with a saved login, a typed key, a recovery file or a key card.

import {
  button,
  confirmThen,
  field,
  filePicker,
  form,
  offerRetry,
  openDialog,
  submit,
} from "../controls.js";
import { h } from "../dom.js";
import { currentId, identity, idIn } from "../identity.js";
import { logIn, moveTo, workingKey } from "../logins.js";
import { isUnanswered, Problem } from "../requests.js";
import { redraw, state } from "../state.js";
import { t } from "../texts.js";
import { vault } from "../vault.js";
import { passwordField } from "./saved-logins.js";

const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** @param {string} name */
export function askForPassword(name) {
  const dialog = openDialog();
  /** @param {Fields} fields */
  const unlock = async ({ password }) => {
    const id = await vault.open(name, password);
    if (!id) throw new Problem(t("wrong_password"));
    const key = await workingKey(id);
    if (!dialog.isOpen()) return;
    if (key && key !== id) await vault.save(name, password, key);
    if (key) await enter(dialog, { given: id, key, loginName: name });
    else askForNewKey(dialog, name, password);
  };
  const fields = [passwordField({ autofocus: true }), submit("button.primary", t("log_in"))];
  dialog.fill(name, form(unlock, fields));
}

/**
 * The login's key was replaced or deleted, perhaps on another device.
 * @param {Dialog} dialog @param {string} name @param {string} password
 */
function askForNewKey(dialog, name, password) {
  /** @param {FoundKey} found */
  const update = async (found) => {
    await vault.save(name, password, found.key);
    await enter(dialog, { ...found, loginName: name });
  };
  const remove = () => {
    forget(name);
    dialog.close();
  };
  const removal = button("quiet", t("forget_named", { name }), remove);
  dialog.fill(name, h("p", t("login_outdated")), keyForm(update), removal);
}

export function askForKey() {
  const dialog = openDialog();
  dialog.fill(
    t("enter_id"),
    keyForm((found) => enter(dialog, found)),
    state.site.hasClasses &&
      h(
        "p.muted.small",
        t("lost_key_link"),
        " ",
        h("a", { href: "#class?lost" }, t("lost_key_enter")),
      ),
  );
}

/** @param {(found: FoundKey) => unknown} onFound */
function keyForm(onFound) {
  /** @param {File} file */
  const fromFile = async (file) => onFound(await find(await file.text(), "no_id_in_file"));
  return form(
    async ({ id }) => onFound(await find(id, "not_an_id")),
    field(t("id_label"), { name: "id", autofocus: true, ...AS_TYPED }),
    h("p.muted.small", t("id_hint")),
    h(
      ".actions",
      submit("button.primary", t("log_in")),
      filePicker("button", t("open_recovery"), ".txt,text/plain", fromFile),
    ),
  );
}

/** @param {string} text @param {string} complaint */
async function find(text, complaint) {
  const given = idIn(text);
  if (!given) throw new Problem(t(complaint));
  const key = await workingKey(given);
  const hint = state.site.hasClasses ? ` ${t("teachers_log_in_there")}` : "";
  if (!key) throw new Problem(t("unknown_key") + hint);
  return { given, key };
}

/** @param {Dialog} dialog @param {FoundKey} found */
async function enter(dialog, found) {
  if (!dialog.isOpen()) return;
  dialog.close();
  await logInWith(found);
}

/** @param {FoundKey} foundKey */
function logInWith({ given, key, loginName }) {
  return key === given ? logIn({ id: key, loginName, isKept: true }) : moveTo(key, given);
}

/**
 * Logs in with the key from a card's QR code. It asks first if somebody else is logged in.
 * @param {string} text
 */
export async function enterByCard(text) {
  const useCard = async () => logInWith(await find(text, "not_an_id"));
  try {
    // While the key is checked, an open tab has time to hand over its login.
    const found = await find(text, "not_an_id");
    if (!identity() || currentId() === found.key) return await logInWith(found);
    confirmThen("switch_login", useCard);
  } catch (error) {
    if (!isUnanswered(error)) throw error;
    offerRetry(() => enterByCard(text));
  }
}

/**
 * Asks for the name to be typed, since the login may be somebody else's only key.
 * @param {string} name
 */
export function askToForget(name) {
  /** @param {Fields} fields */
  const remove = ({ typed }) => {
    if (typed.normalize().trim() !== name) throw new Problem(t("forget_mistyped"));
    forget(name);
  };
  const extra = field(t("forget_type"), { name: "typed", ...AS_TYPED });
  confirmThen("forget", remove, { values: { name }, extra });
}

/** @param {string} name */
function forget(name) {
  vault.forget(name);
  redraw();
}
