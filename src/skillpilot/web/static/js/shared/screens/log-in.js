// Coming back: with a saved login, a typed key, a recovery file or a key card.

import { button, field, filePicker, form, submit } from "../controls.js";
import { confirmThen, offerRetry, openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { currentKey, identity, keyIn } from "../identity.js";
import { logIn, moveTo, workingKey } from "../logins.js";
import { isUnanswered, Problem } from "../requests.js";
import { redraw, state } from "../state.js";
import { t } from "../texts.js";
import { vault } from "../vault.js";
import { stayBox } from "./device.js";
import { passwordField } from "./saved-logins.js";

const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

/** @param {string} name */
export function askForPassword(name) {
  const dialog = openDialog();
  /** @param {Fields} fields */
  const unlock = async ({ password, stays }) => {
    const id = await vault.open(name, password);
    if (!id) throw new Problem(t("wrong_password"));
    const { key } = await workingKey(id);
    if (!dialog.isOpen()) return;
    if (key && key !== id) await vault.save(name, password, key);
    if (key) await enter(dialog, { given: id, key, loginName: name }, Boolean(stays));
    else askForNewKey(dialog, name, password);
  };
  const fields = [
    passwordField({ autofocus: true }),
    stayBox(),
    submit("button.primary", t("log_in")),
  ];
  dialog.fill(name, form(unlock, fields));
}

/**
 * The login's key was replaced or deleted, perhaps on another device.
 * @param {Dialog} dialog @param {string} name @param {string} password
 */
function askForNewKey(dialog, name, password) {
  /** @param {FoundKey} found @param {boolean} stays */
  const update = async (found, stays) => {
    await vault.save(name, password, found.key);
    await enter(dialog, { ...found, loginName: name }, stays);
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
    t("enter_key"),
    keyForm((found, stays) => enter(dialog, found, stays)),
    state.site.hasClasses &&
      h(
        "p.muted.small",
        t("lost_key_link"),
        " ",
        h("a", { href: "#class?lost" }, t("lost_key_enter")),
      ),
  );
}

/** @param {(found: FoundKey, stays: boolean) => unknown} onFound */
function keyForm(onFound) {
  const box = stayBox();
  /** @param {string} text @param {string} complaint */
  const use = async (text, complaint) =>
    onFound(await find(text, complaint), box && box.control.checked);
  /** @param {File} file */
  const fromFile = async (file) => use(await file.text(), "no_key_in_file");
  return form(
    ({ id }) => use(id, "not_a_key"),
    field(t("key_label"), { name: "id", autofocus: true, ...AS_TYPED }),
    h("p.muted.small", t("key_hint")),
    box,
    h(
      ".actions",
      submit("button.primary", t("log_in")),
      filePicker("button", t("open_recovery"), ".txt,text/plain", fromFile),
    ),
  );
}

/** @param {string} text @param {string} complaint */
async function find(text, complaint) {
  const given = keyIn(text);
  if (!given) throw new Problem(t(complaint));
  const { key, refusal } = await workingKey(given);
  // Without its code, which would end the login that is open.
  if (refusal) throw new Problem(refusal.message);
  return { given, key };
}

/** @param {Dialog} dialog @param {FoundKey} found @param {boolean} stays */
async function enter(dialog, found, stays) {
  if (!dialog.isOpen()) return;
  dialog.close();
  await logInWith(found, stays);
}

/** @param {FoundKey} foundKey @param {boolean} [stays] */
function logInWith({ given, key, loginName }, stays) {
  return key === given
    ? logIn({ id: key, loginName, isKept: true }, stays)
    : moveTo(key, given, stays);
}

/**
 * Logs in with the key from a card's QR code. It asks first if somebody else is logged in.
 * @param {string} text
 */
export async function enterByCard(text) {
  const useCard = async () => logInWith(await find(text, "not_a_key"));
  try {
    // While the key is checked, an open tab has time to hand over its login.
    const found = await find(text, "not_a_key");
    if (!identity() || currentKey() === found.key) return await logInWith(found);
    confirmThen("switch_login", useCard);
  } catch (error) {
    if (isUnanswered(error)) offerRetry(() => enterByCard(text));
    else if (error instanceof Problem) openDialog().fill(t("card_refused"), h("p", error.message));
    else throw error;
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
