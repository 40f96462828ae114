// How pupils get into a class: its code, its link, and both for the projector.

import { attempt } from "../../shared/actions.js";
import { inBackground } from "../../shared/background.js";
import { button, note } from "../../shared/controls.js";
import { copyButton } from "../../shared/copying.js";
import { confirmThen, openDialog } from "../../shared/dialogs.js";
import { h, show } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { drawQrCode } from "../../shared/qr-code.js";
import { change, refresh } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { addressOf } from "../address.js";
import { call } from "../api.js";

/** Milliseconds between two counts of the pupils while the code is on the wall. */
const COUNT_EVERY = 4000;

/** @param {Classroom.SchoolClass} schoolClass */
export function joiningCard(schoolClass) {
  const { classId, joinCode, joinLink, isJoiningOpen } = schoolClass;
  const toggle = () =>
    change(call("changeClass", { classId, body: { isJoiningOpen: !isJoiningOpen } }));
  const renew = () =>
    confirmThen("renew", () => change(call("renewJoinCode", { classId, body: { joinCode } })));
  const project = button(
    "button.primary",
    [icon("projector"), t("project")],
    () => present(classId),
    {
      "data-key": "project",
    },
  );
  const state = t(isJoiningOpen ? "joining_open" : "joining_closed");
  return h(
    "section.card",
    h(".split.wrapping", h("h2", t("joining_title")), h("span.tag", state)),
    h("p.muted", t(isJoiningOpen ? "joining_text" : "joining_closed_text")),
    isJoiningOpen && [
      h("code.secret.join-code", joinCode),
      h("code.copyable.small", joinLink),
      h(".actions", project, copyButton("button", t("copy_link"), joinLink)),
    ],
    h(
      ".actions.card-foot",
      button("quiet", t(isJoiningOpen ? "close_joining" : "open_joining"), toggle, {
        "data-key": "joining",
      }),
      button("quiet", t("renew"), renew, { "data-key": "renew" }),
    ),
  );
}

/**
 * Shows the code on the projector. It covers the page, and counts the pupils without naming them.
 * @param {string} classId
 */
async function present(classId) {
  // The projector is still on when this closes, and must not show who is stuck.
  history.replaceState(null, "", addressOf("pupils", classId));
  /** @type {number} */
  let timer;
  /** @type {string} */
  let shown;
  const dialog = openDialog(() => {
    clearTimeout(timer);
    attempt(() => refresh({ ifChanged: true }));
  });
  const count = h("p.lead", { role: "status" });
  const look = async () => {
    const schoolClass = await call("getClass", { classId });
    const { name, joinCode, isJoiningOpen, pupils } = schoolClass;
    const wanted = JSON.stringify([name, joinCode, isJoiningOpen]);
    if (wanted !== shown)
      dialog.fill(name, slide(schoolClass, await call("getJoinQrCode", { classId }), count));
    shown = wanted;
    const text = t("joined_count", { count: pupils.length });
    if (count.textContent !== text) show(count, text);
  };
  const keepLooking = () => {
    if (dialog.isOpen())
      timer = setTimeout(() => inBackground(look).then(keepLooking), COUNT_EVERY);
  };
  await look();
  keepLooking();
}

/**
 * @param {Classroom.SchoolClass} schoolClass @param {Classroom.QrCode} qrCode @param {Child} count
 */
function slide({ joinCode, joinLink, isJoiningOpen }, qrCode, count) {
  return h(
    ".slide",
    drawQrCode(qrCode, t("join_qr_code")),
    h(
      ".stack",
      h("p", t("slide_text"), " ", h("strong.detail", new URL(joinLink).host)),
      h("code.join-code", joinCode),
      !isJoiningOpen && note("caution", t("joining_closed_text")),
      count,
    ),
  );
}
