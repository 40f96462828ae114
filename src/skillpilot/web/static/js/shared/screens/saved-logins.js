// One's own logins on this device: saving one, updating it, and changing its password.

import { toast } from "../actions.js";
import { button, checkbox, field, form, submit } from "../controls.js";
import { confirmThen, openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { currentKey, identity, updateIdentity } from "../identity.js";
import { markKept } from "../logins.js";
import { Problem } from "../requests.js";
import { refresh, user } from "../state.js";
import { t } from "../texts.js";
import { vault } from "../vault.js";

const MIN_PASSWORD_LENGTH = 8;

export function savedLogins() {
  return user().logins.length > 0 && h("ul.rows", user().logins.map(row));
}

/** @param {Action} onSaved */
export function askToSaveLogin(onSaved) {
  const dialog = openDialog();
  /** @param {Fields} values */
  const save = async (values) => {
    await store(freeName(values.name), chosenPassword(values));
    dialog.close();
    await onSaved();
  };
  const name = field(t("login_name"), { name: "name", maxlength: 40, autocomplete: "username" });
  dialog.fill(
    t("save_title"),
    h("p.muted", t("save_text")),
    form(save, name, newPasswordFields(), submit("button.primary", t("save_login"))),
  );
}

export function outdatedLogins() {
  return user()
    .logins.filter((each) => each.isOutdated)
    .map(updateCard);
}

/** @param {Attributes} [attributes] */
export function passwordField(attributes) {
  const input = { name: "password", type: "password", autocomplete: "current-password" };
  return field(t("password"), { ...input, ...attributes });
}

/**
 * Asked before the key is replaced. A login may be a thief's, so each can be left out.
 * @param {string[]} names
 */
export function passwordQuestions(names) {
  return names.map((name, index) => {
    const secret = { type: "password", autocomplete: "current-password", required: false };
    return h(
      ".stack.tight",
      field(t("password_of", { name }), { name: `password${index}`, ...secret }),
      checkbox(t("password_unknown", { name }), { name: `unknown${index}`, required: false }),
    );
  });
}

/**
 * `[name, password]` for each answer to `passwordQuestions`.
 * @param {string[]} names @param {Fields} values
 */
export async function checkedPasswords(names, values) {
  const passwords = names
    .map((name, index) => [name, values[`password${index}`]])
    .filter((_, index) => !values[`unknown${index}`]);
  for (const [name, password] of passwords)
    if (!(await vault.open(name, password))) throw new Problem(t("password_needed", { name }));
  return passwords;
}

/** @param {SavedLogin} savedLogin */
function updateCard({ name }) {
  /** @param {Fields} fields */
  const update = async ({ password }) => {
    await store(name, password, () => vault.open(name, password));
    toast(t("login_updated"));
  };
  return h(
    "section.card",
    h("h2", t("update_title", { name })),
    h("p.muted", t("update_text")),
    form(update, passwordField(), h(".actions", submit("button.primary", t("update_login")))),
  );
}

/** @param {SavedLogin} savedLogin */
function row({ name }) {
  return h(
    "li.split.wrapping.padded",
    h("strong", name),
    h(
      ".actions",
      button("quiet", t("change_password"), () => changePassword(name)),
      button("quiet", t("forget_confirm"), () => askToRemove(name)),
    ),
  );
}

/**
 * The old password is not asked for: the open login already shows the key.
 * @param {string} name
 */
function changePassword(name) {
  const dialog = openDialog();
  /** @param {Fields} values */
  const save = async (values) => {
    await store(name, chosenPassword(values));
    dialog.close();
    toast(t("password_changed"));
  };
  dialog.fill(name, form(save, newPasswordFields(), submit("button.primary", t("save_password"))));
}

/** @param {string} name */
function askToRemove(name) {
  const remove = () => {
    vault.forget(name);
    // It may have been the only copy of the key.
    if (user().logins.length === 1) updateIdentity({ isKept: false });
    if (identity().loginName === name) updateIdentity({ loginName: undefined });
    return refresh();
  };
  confirmThen("forget", remove, { values: { name } });
}

/** @param {string} name @param {string} password @param {Action} isAllowed */
async function store(name, password, isAllowed = () => true) {
  const id = currentKey();
  if (!(await isAllowed())) throw new Problem(t("wrong_password"));
  await vault.save(name, password, id);
  if (id === currentKey()) await markKept({ loginName: name });
  await refresh();
}

/** @param {string} typed */
function freeName(typed) {
  const name = typed.normalize().trim();
  if (!name) throw new Problem(t("name_missing"));
  // On a shared device, overwriting could destroy somebody else's only key.
  if (vault.names().includes(name)) throw new Problem(t("name_taken"));
  return name;
}

function newPasswordFields() {
  const secret = { type: "password", autocomplete: "new-password", minlength: MIN_PASSWORD_LENGTH };
  return h(
    ".pair",
    field(t("new_password", { count: MIN_PASSWORD_LENGTH }), { name: "password", ...secret }),
    field(t("repeat_password"), { name: "repeated", ...secret }),
  );
}

/** @param {Fields} fields */
function chosenPassword({ password, repeated }) {
  if (password !== repeated) throw new Problem(t("passwords_differ"));
  return password;
}
