// Keeping the key. No other screen shows it.

import { button, copyButton, download, heading, note, openDialog, toast } from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { currentId, identity } from "../identity.js";
import { markKept } from "../logins.js";
import { qrCode } from "../qr-code.js";
import { t } from "../texts.js";
import { outdatedLogins, savedLogins } from "./saved-logins.js";

export function keyScreen() {
  return h(
    ".narrow.stack",
    h(
      ".split.wrapping",
      heading(t("key_title")),
      h("a.quiet", { href: "#home" }, t(identity()?.isKept ? "back" : "later")),
    ),
    note("warning", t("key_text")),
    outdatedLogins(),
    h("section.card", h("h2", t("recovery_title")), h("p.muted", t("recovery_text")), recovery()),
    savedLogins(() => kept(t("login_saved"))),
  );
}

export function keyReminder() {
  return note("warning", h("p", t("key_reminder"), " ", h("a", { href: "#key" }, t("key_now"))));
}

function recovery() {
  return h(
    ".actions",
    button("button.primary", [icon("download"), t("recovery_download")], saveFile),
    button("button", t("card_show"), showCard),
    button("button", t("show_id"), () => showKey(openDialog())),
  );
}

/** A page cannot tell whether a download or a print has worked, so the learner says it. */
function saveFile() {
  const name = t("recovery_file_name");
  const lines = [t("permanent_key"), "", currentId(), "", t("key_warning"), location.origin, ""];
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
  const id = currentId();
  const code = await qrCode(`${location.origin}/#enter=${id}`, t("card_code"));
  if (id !== currentId()) return;
  openDialog().fill(
    t("card_title"),
    keyCard(id, code),
    h(
      ".actions",
      button("button.primary", t("card_print"), () => print()),
      button("button", t("card_there"), () => kept(t("card_kept"))),
    ),
  );
}

function keyCard(id, code) {
  return h(
    ".key-card",
    h("strong", t("permanent_key")),
    code,
    h("code", id),
    h("p.small", t("card_text", { address: location.host })),
    h("p.small", t("key_warning")),
  );
}

function showKey(dialog) {
  dialog.fill(
    t("permanent_key"),
    note("warning", t("key_warning")),
    h("code.secret", currentId()),
    h(
      ".actions",
      copyButton("button", t("copy"), currentId()),
      button("button", t("written_down"), () => kept(t("id_noted"))),
    ),
  );
}

async function kept(message) {
  await markKept();
  location.hash = "home";
  toast(message);
}
