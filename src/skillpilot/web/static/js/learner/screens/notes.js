// Deleting what is kept for the coach, also about goals and curricula that no screen shows any more.

import { toast } from "../../shared/actions.js";
import { button } from "../../shared/controls.js";
import { confirmThen } from "../../shared/dialogs.js";
import { change } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { call } from "../api.js";

export function deleteNotesButton() {
  const ask = () => confirmThen("notes_delete", deleteNotes);
  return button("button", t("notes_delete"), ask, { "data-key": "notes" });
}

async function deleteNotes() {
  await change(
    call("deleteTypedAnswers", { body: {} }).then(() => call("deleteNote", { body: {} })),
  );
  toast(t("notes_deleted"));
}
