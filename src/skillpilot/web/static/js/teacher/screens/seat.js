// What a teacher can do about one pupil: a lost key, a nickname, and their place in the class.

import { toast } from "../../shared/actions.js";
import { button, note } from "../../shared/controls.js";
import { copyButton } from "../../shared/copying.js";
import { confirmThen, openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { drawQrCode } from "../../shared/qr-code.js";
import { change } from "../../shared/state.js";
import { moment, t } from "../../shared/texts.js";
import { choice } from "../../shared/screens/choice-rows.js";
import { call } from "../api.js";

/** @param {string} classId @param {Classroom.Pupil} pupil */
export function openSeat(classId, { pupilId, nickname, codeValidUntil }) {
  const [dialog, seat] = [openDialog(), { classId, pupilId }];
  /** @param {string} key @param {() => Promise<unknown>} write */
  const confirmed = (key, write) =>
    choice(t(key), t(`${key}_hint`), () => {
      const act = async () => {
        await change(write());
        dialog.close();
      };
      confirmThen(key, act, { values: { nickname } });
    });
  const showCode = async () => {
    const issued = await change(call("issueRecoveryCode", seat));
    const withdraw = async () => {
      await change(call("withdrawRecoveryCode", seat));
      dialog.close();
      toast(t("seat_code_withdrawn"));
    };
    dialog.fill(t("seat_code_for", { nickname }), codePage(issued, withdraw));
  };
  dialog.fill(
    nickname,
    h(
      "ul.choices",
      choice(t(codeValidUntil ? "seat_code_again" : "seat_code"), t("seat_code_hint"), showCode),
      confirmed("nickname_reset", () => call("resetNickname", seat)),
      confirmed("pupil_remove", () => call("removePupil", seat)),
    ),
  );
}

/** @param {Classroom.RecoveryCode} recoveryCode @param {Action} withdraw */
function codePage({ code, link, qrCode, validUntil }, withdraw) {
  return h(
    ".stack.seat-code",
    h("p", t("seat_code_text", { address: new URL(link).host })),
    drawQrCode(qrCode, t("seat_qr_code")),
    h("code.secret.join-code", code),
    note("caution", t("seat_code_warning", { time: moment(validUntil) })),
    h(
      ".actions",
      copyButton("button", t("copy_link"), link),
      button("quiet", t("seat_code_withdraw"), withdraw),
    ),
  );
}
