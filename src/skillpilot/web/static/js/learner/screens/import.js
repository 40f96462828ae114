// Importing an export, after a look at what it would bring.

import { toast } from "../../shared/actions.js";
import { LASTING } from "../../shared/client.js";
import { button } from "../../shared/controls.js";
import { closeDialogs, confirmThen, openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { currentKey } from "../../shared/identity.js";
import { isUnanswered, Problem } from "../../shared/requests.js";
import { refresh } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { call, choosing, LARGE } from "../api.js";
import { offeredCurricula } from "../learner.js";

const MAX_BYTES = 64 * 1024 * 1024;
/** @type {string} */
let unansweredFile;

/** @param {File} file */
export async function importFile(file) {
  if (file.size > MAX_BYTES) throw new Problem(t("import_too_large"));
  const id = currentKey();
  const bytes = await file.arrayBuffer();
  if (id !== currentKey()) return;
  const data = parse(bytes);
  const named = [data.curriculumId, ...data.enrollments.map((each) => each?.curriculumId)];
  const brought = [data.ownCourses].flat().map((each) => each?.curriculumId);
  /** @param {string} id */
  const isLacking = (id) => id && !brought.includes(id) && !isOffered(id);
  if (!named.some(isLacking)) return send(bytes, file);
  if (!isLacking(data.curriculumId)) return confirmThen("import_partly", () => send(bytes, file));
  // The file's curriculum is missing here, so import its progress and keep the present course.
  confirmThen("import_lacking", () => send(bytes, file, "own"));
}

/** @param {string} curriculumId */
function isOffered(curriculumId) {
  return offeredCurricula().some((each) => each.curriculumId === curriculumId);
}

/**
 * Decoding replaces a damaged byte, so the server gets the bytes and never this text.
 * @param {ArrayBuffer} bytes @returns {Cockpit.LearnerImport} */
function parse(bytes) {
  /** @type {Cockpit.LearnerImport} */
  let data;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Problem(t("import_invalid"));
  }
  if (data?.format !== "skillpilot-learner") throw new Problem(t("import_invalid"));
  if (Number(data.formatVersion) > 3) throw new Problem(t("import_newer"));
  if (!Array.isArray(data.enrollments)) throw new Problem(t("import_damaged"));
  return data;
}

/** @param {ArrayBuffer} bytes @param {File} file @param {"file" | "own"} course */
async function send(bytes, { name, size }, course = "file") {
  const file = JSON.stringify([currentKey(), name, size]);
  const receipt = await choosing(call("importLearner", { course, body: bytes }, LARGE)).catch(
    async (error) => {
      if (error.code === "invalid_input") throw new Problem(t("import_damaged"));
      if (isUnanswered(error)) unansweredFile = file;
      // Only a learner without progress can import, so any imported progress is this file's.
      if (unansweredFile !== file || !(await call("getAccount", {}, LASTING)).hasImport)
        throw error;
    },
  );
  unansweredFile = null;
  const hasUnknown = receipt && (receipt.unknownMasteries || receipt.unknownCards);
  if (hasUnknown) explainUnknown(receipt);
  else
    toast(
      receipt
        ? t("imported", {
            masteries: receipt.masteries,
            cards: receipt.cards,
            reviews: receipt.reviews,
          })
        : t("import_arrived"),
    );
  await refresh();
  if (!hasUnknown) location.hash = "home";
}

/** @param {Cockpit.ImportReceipt} receipt */
function explainUnknown(receipt) {
  openDialog().fill(
    t("import_unknown_title"),
    receipt.unknownMasteries &&
      h(
        "p",
        t("import_unknown_goals", {
          unknownMasteries: receipt.unknownMasteries,
          masteries: receipt.masteries,
        }),
      ),
    receipt.unknownCards &&
      h(
        "p",
        t("import_unknown_cards", { unknownCards: receipt.unknownCards, cards: receipt.cards }),
      ),
    h("p", t("import_unknown_text")),
    h(".actions", button("button.primary", t("import_unknown_confirm"), goHome)),
  );
}

function goHome() {
  closeDialogs();
  location.hash = "home";
}
