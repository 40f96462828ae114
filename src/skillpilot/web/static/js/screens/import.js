// Importing an export, after a look at what it would bring.

import { toast } from "../actions.js";
import { api } from "../api.js";
import { confirmThen } from "../controls.js";
import { currentId } from "../identity.js";
import { isUnanswered, Problem } from "../requests.js";
import { offeredCurricula } from "../learner.js";
import { refresh } from "../state.js";
import { t } from "../texts.js";

const MAX_BYTES = 64 * 1024 * 1024;
let unansweredFile;

export async function importFile(file) {
  if (file.size > MAX_BYTES) throw new Problem(t("import_too_large"));
  const id = currentId();
  const text = await file.text();
  if (id !== currentId()) return;
  const data = parse(text);
  const named = [data.curriculumId, ...data.enrollments.map((each) => each?.curriculumId)];
  if (!named.some(isLacking)) return send(text, file);
  if (!isLacking(data.curriculumId)) return confirmThen("import_partly", () => send(text, file));
  // The file's curriculum is missing here, so import its progress and keep the present course.
  const rest = { ...data, curriculumId: undefined, activeGoalId: undefined };
  confirmThen("import_lacking", () => send(JSON.stringify(rest), file));
}

function isLacking(curriculumId) {
  return curriculumId && !offeredCurricula().some((each) => each.curriculumId === curriculumId);
}

function parse(text) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Problem(t("import_invalid"));
  }
  if (data?.format !== "skillpilot-learner") throw new Problem(t("import_invalid"));
  if (Number(data.formatVersion) > 2) throw new Problem(t("import_newer"));
  if (!Array.isArray(data.enrollments)) throw new Problem(t("import_damaged"));
  return data;
}

async function send(text, { name, size }) {
  const file = JSON.stringify([currentId(), name, size]);
  const receipt = await api.importText(text).catch(async (error) => {
    if (error.code === "invalid_input") throw new Problem(t("import_damaged"));
    if (isUnanswered(error)) unansweredFile = file;
    // Only a learner without progress can import, so any imported progress is this file's.
    if (unansweredFile !== file || !(await api.account()).hasImport) throw error;
  });
  unansweredFile = null;
  toast(receipt ? t("imported", receipt) : t("import_arrived"));
  await refresh();
  location.hash = "home";
}
