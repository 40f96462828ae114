// Opening a class: its curriculum, the answers of a learner's setup, and its name.

import { retried } from "../../shared/client.js";
import { button, field, form, note, openDialog, submit } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { Problem } from "../../shared/requests.js";
import { Draft, FINISH } from "../../shared/setup-draft.js";
import { change } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { answerList, choice } from "../../shared/screens/choice-rows.js";
import { bar, labelsOf, questionForm } from "../../shared/screens/setup-form.js";
import { addressOf } from "../address.js";
import { call } from "../api.js";
import { list } from "./parts.js";

/**
 * With a `curriculum`, the first page is left out.
 * @param {Classroom.CurriculumSummary | Classroom.Material} [curriculum]
 */
export async function openNewClass(curriculum) {
  const dialog = openDialog();
  if (curriculum) return beginCourse(dialog, curriculum);
  const { curricula } = await call("listTeacherCurricula");
  await dialog.visit(() => dialog.fill(t("class_curriculum"), curriculumPage(dialog, curricula)));
}

/** @param {string} value @param {Listener} [oninput] */
export function nameField(value, oninput) {
  const attributes = { name: "name", maxlength: 80, autocomplete: "off", autofocus: true, value };
  return [
    field(t("class_name"), { ...attributes, oninput }),
    h("p.muted.small", t("class_name_hint")),
  ];
}

/** @param {Fields} fields */
export function nameIn({ name }) {
  if (!name.trim()) throw new Problem(t("class_name_missing"));
  return name;
}

/** @param {Dialog} dialog @param {Classroom.CurriculumSummary[]} curricula */
function curriculumPage(dialog, curricula) {
  /** @param {Classroom.CurriculumSummary} each */
  const row = (each) =>
    choice(each.title, each.isOwn ? t("own_material") : each.description, () =>
      beginCourse(dialog, each),
    );
  const upload = h("p.small", h("a", { href: "#material" }, t("material_first")));
  return h(".stack.form-page", list("choices", curricula, row), upload);
}

/** @param {Dialog} dialog @param {Classroom.CurriculumSummary | Classroom.Material} curriculum */
async function beginCourse(dialog, curriculum) {
  const draft = new Draft(curriculum.curriculumId, undefined, (body) =>
    call("previewCourse", { body }),
  );
  const named = { title: curriculum.title, name: "" };
  await draft.preview();
  const finish = () => dialog.fill(t("class_new"), lastPage(dialog, draft, named, open));
  /** @param {string} wanted */
  const draw = (wanted) => {
    const question = draft.question(draft.turnTo(wanted));
    if (!question) return finish();
    const leaveOpen = async () => (await draft.withdraw(question)) && dialog.visit(finish);
    dialog.fill(question.label, questionPage(draft, question, open, leaveOpen));
  };
  /** @param {string} [page] */
  const open = (page) => dialog.visit(() => draw(page));
  await open(FINISH);
}

/**
 * @param {Draft<Classroom.CourseForm>} draft @param {Classroom.FormQuestion} question
 * @param {Open} open @param {Action} leaveOpen
 */
function questionPage(draft, question, open, leaveOpen) {
  const leave = button("button", t("leave_to_pupils"), leaveOpen);
  return h(
    ".stack.form-page",
    question.subject !== question.label && h("p.eyebrow", question.subject),
    h("p.muted.small", t("answer_for_class")),
    questionForm(draft, question, open, leave),
  );
}

/**
 * `named` keeps the typed name while an answer is changed.
 * @param {Dialog} dialog @param {Draft<Classroom.CourseForm>} draft
 * @param {{ title: string, name: string }} named @param {Open} open
 */
function lastPage(dialog, draft, named, open) {
  /** @param {Fields} fields */
  const create = async (fields) => {
    const answers = draft.answered.map(({ questionId, values }) => ({ questionId, values }));
    const [name, course] = [nameIn(fields), { curriculumId: draft.curriculumId, answers }];
    const { classId } = await change(
      retried([dialog.id, course], (requestId) =>
        call("createClass", { body: { name, ...course, requestId } }),
      ),
    );
    dialog.close();
    location.hash = addressOf("help", classId);
  };
  const { goals, isComplete } = draft.form;
  const page = form(
    create,
    h(
      ".stack.tight",
      nameField(named.name, ({ target }) => (named.name = target.value)),
    ),
    h("p", h("strong", named.title), h("span.muted.detail", t("goals", { count: goals }))),
    answers(draft, open),
    goals > 0
      ? note("plain", h("p", t("course_is_final")), !isComplete && h("p", t("pupils_answer")))
      : note("caution", t("nothing_visible_text")),
    bar(
      button("button", t("cancel"), dialog.close),
      goals > 0 && submit("button.primary", t("class_create")),
    ),
  );
  page.classList.add("form-page");
  return page;
}

/**
 * A curriculum may have many optional filters. Those that are not set stay folded away.
 * @param {Draft<Classroom.CourseForm>} draft @param {Open} open
 */
function answers(draft, open) {
  /** @param {Classroom.FormQuestion[]} questions */
  const rows = (questions) =>
    answerList(questions.map(withLabels), (questionId) => {
      draft.skipsAnswered = true;
      return open(questionId);
    });
  const { questions } = draft.form;
  /** @param {Classroom.FormQuestion} question */
  const isAsked = (question) => question.isOpen || draft.answered.includes(question);
  const filters = questions.filter((question) => !isAsked(question));
  return [
    rows(questions.filter(isAsked)),
    filters.length > 0 && h("details", h("summary", t("narrow_course")), rows(filters)),
  ];
}

/** @param {Classroom.FormQuestion} question */
function withLabels(question) {
  return { ...question, chosen: question.isOpen ? [t("left_to_pupils")] : labelsOf(question) };
}
