// Keeping the permanent ID. No other screen shows it.

import { Problem } from "../api.js";
import {
  button,
  copyButton,
  download,
  field,
  form,
  heading,
  note,
  openDialog,
  submit,
  toast,
} from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { currentId, identity, setIdentity } from "../identity.js";
import { t } from "../texts.js";
import { savedNames, saveLogin } from "../vault.js";

const MIN_PASSWORD_LENGTH = 8;

export function keyScreen() {
  return h(
    ".narrow.stack",
    h(
      ".split",
      heading(t("key_title")),
      h("a.quiet", { href: "#home" }, t(identity()?.isKept ? "back" : "later")),
    ),
    note("warning", t("key_text")),
    h("section.card", h("h2", t("recovery_title")), h("p.muted", t("recovery_text")), recovery()),
    h("section.card", h("h2", t("save_title")), h("p.muted", t("save_text")), loginForm()),
  );
}

export function keyReminder() {
  return note("warning", h("p", t("key_reminder"), " ", h("a", { href: "#key" }, t("key_now"))));
}

function recovery() {
  const save = () => {
    const lines = [t("permanent_key"), "", currentId(), "", t("key_warning"), location.origin, ""];
    download(t("recovery_file_name"), new Blob([lines.join("\r\n")], { type: "text/plain" }));
    kept(t("recovery_saved"));
  };
  return h(
    ".actions",
    button("button.primary", [icon("download"), t("recovery_download")], save),
    button("button", t("show_id"), showId),
  );
}

function loginForm() {
  const secret = { type: "password", autocomplete: "new-password", minlength: MIN_PASSWORD_LENGTH };
  return form(
    save,
    field(t("login_name"), { name: "name", maxlength: 40, autocomplete: "username" }),
    h(
      ".pair",
      field(t("new_password", { count: MIN_PASSWORD_LENGTH }), { name: "password", ...secret }),
      field(t("repeat_password"), { name: "repeated", ...secret }),
    ),
    h(".actions", submit("button", t("save_login"))),
  );
}

async function save({ name, password, repeated }) {
  const loginName = name.normalize().trim();
  if (!loginName) throw new Problem(t("name_missing"));
  // On a shared device, overwriting could destroy somebody else's only key.
  if (savedNames().includes(loginName)) throw new Problem(t("name_taken"));
  if (password !== repeated) throw new Problem(t("passwords_differ"));
  await saveLogin(loginName, password, currentId());
  kept(t("login_saved"), { loginName });
}

function kept(message, more) {
  setIdentity({ ...identity(), ...more, isKept: true });
  location.hash = "home";
  toast(message);
}

function showId() {
  const dialog = openDialog();
  const noted = () => kept(t("id_noted"));
  dialog.fill(
    t("permanent_key"),
    note("warning", t("key_warning")),
    h("code.secret", currentId()),
    h(
      ".actions",
      copyButton("button", t("copy"), currentId()),
      button("button", t("written_down"), noted),
    ),
  );
}
