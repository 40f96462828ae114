// What a class asks of each exam: a receipt, and a day before which it stays closed.

import { button, checkbox, field, form, section, submit } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { change } from "../../shared/state.js";
import { day, t } from "../../shared/texts.js";
import { quoted } from "../../shared/screens/lists.js";
import { call } from "../api.js";
import { foldedList } from "./parts.js";

const EXAMS_AT_FIRST = 6;

/** @param {string} classId @param {Classroom.ExamList} examList */
export function examTermsCard(classId, { exams }) {
  const rows = foldedList("exam-terms", EXAMS_AT_FIRST, "rows", exams, (e) => row(classId, e));
  return exams.length > 0 && section("exam_terms", rows);
}

/** @param {string} classId @param {Classroom.ClassExam} exam */
function row(classId, exam) {
  const { goalId, title, needsReceipt, opensOn, isHeld } = exam;
  const facts = [
    isHeld ? t("exam_opens_on", { date: day(opensOn) }) : t("exam_is_open"),
    needsReceipt && t("exam_receipt_demanded"),
  ];
  const detail = h("span.muted.small.detail", facts.filter(Boolean).join(" · "));
  return h(
    "li.split.padded",
    h("span.grow", h("strong", quoted(title)), detail),
    button("quiet", t("exam_set_terms"), () => openTerms(classId, exam), {
      "aria-label": `${t("exam_set_terms")}: ${title}`,
      "data-key": `terms-${goalId}`,
    }),
  );
}

/** @param {string} classId @param {Classroom.ClassExam} exam */
function openTerms(classId, { goalId, title, needsReceipt, opensOn, isHeld }) {
  const dialog = openDialog();
  /** @param {Fields} fields */
  async function save({ receipt, date }) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const hold = date ? { opensOn: date, timeZone } : {};
    const body = { goalId, needsReceipt: Boolean(receipt), ...hold };
    await change(call("setExamTerms", { classId, body }));
    dialog.close();
  }
  const date = { type: "date", name: "date", required: false, value: isHeld ? opensOn : null };
  const receipt = { name: "receipt", required: false, checked: needsReceipt };
  dialog.fill(
    title,
    form(
      save,
      explained(field(t("exam_hold"), date), "exam_hold_hint"),
      explained(checkbox(t("exam_demand"), receipt), "exam_demand_hint"),
      h(
        ".actions",
        submit("button.primary", t("exam_save")),
        button("button", t("cancel"), dialog.close),
      ),
    ),
  );
}

/** @param {Child} control @param {string} key */
function explained(control, key) {
  return h(".stack.tight", control, h("p.muted.small", t(key)));
}
