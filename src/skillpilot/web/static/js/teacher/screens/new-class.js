// Opening a class: its curriculum, the answers of a learner's setup, and its name.

import { retried } from "../../shared/client.js";
import { button, field, form, note, submit } from "../../shared/controls.js";
import { openDialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { Problem } from "../../shared/requests.js";
import { Draft, FINISH } from "../../shared/setup-draft.js";
import { change } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { answerList, choice } from "../../shared/screens/choice-rows.js";
import { list } from "../../shared/screens/lists.js";
import { bar, labelsOf, Picks, questionForm } from "../../shared/screens/setup-form.js";
import { addressOf } from "../address.js";
import { call } from "../api.js";

/** @typedef {{ title: string, name: string, areaIds: string[] }} Wanted */

const FEW_FILTERS = 3;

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
  /** @type {Wanted} */
  const named = { title: curriculum.title, name: "", areaIds: [] };
  const draft = new Draft(curriculum.curriculumId, undefined, (body) =>
    call("previewCourse", { body: { ...body, areaIds: named.areaIds } }),
  );
  await draft.preview();
  /** @param {string[]} areaIds */
  const cutTo = async (areaIds) => {
    named.areaIds = areaIds;
    if (await draft.preview()) await dialog.visit(finish);
  };
  const askForAreas = () =>
    dialog.visit(() => dialog.fill(t(`class_${kindOfAreas(draft.form)}`), areaPage(draft, cutTo)));
  const finish = () =>
    dialog.fill(t("class_new"), lastPage(dialog, draft, named, open, askForAreas));
  /** @param {string} wanted */
  const draw = (wanted) => {
    const question = draft.question(draft.turnTo(wanted));
    if (!question) return finish();
    const leaveOpen = async () => (await draft.withdraw(question)) && dialog.visit(finish);
    dialog.fill(t("class_question"), questionPage(draft, question, open, leaveOpen));
  };
  /** @param {string} [page] */
  const open = (page) => dialog.visit(() => draw(page));
  // Where no question asks for the subjects, a class would otherwise have them all.
  const isUnasked = draft.form.isComplete && kindOfAreas(draft.form) === "subjects";
  await (isUnasked ? askForAreas() : open(FINISH));
}

/** @param {Classroom.CourseForm} courseForm */
function kindOfAreas({ areas }) {
  return areas.filter((each) => each.isSubject).length > 1 ? "subjects" : "areas";
}

/** @param {Draft<Classroom.CourseForm>} draft @param {(areaIds: string[]) => unknown} cutTo */
function areaPage({ form: { areas } }, cutTo) {
  const picks = new Picks(
    chosenAreas(areas).map(({ goalId }) => goalId),
    1,
  );
  /** @param {Classroom.Area} area */
  const row = ({ goalId, title, goals }) => picks.row(goalId, title, t("goals", { count: goals }));
  return h(
    ".stack.form-page",
    h("p.muted", t("areas_text")),
    list("choices.areas", areas, row),
    bar(
      button("button", t("areas_all"), () => cutTo([])),
      picks.button(t("continue"), () => cutTo(picks.values)),
    ),
  );
}

/** @param {Classroom.Area[]} areas */
function chosenAreas(areas) {
  return areas.filter((each) => each.isChosen);
}

/**
 * @param {Draft<Classroom.CourseForm>} draft @param {Classroom.FormQuestion} question
 * @param {Open} open @param {Action} leaveOpen
 */
function questionPage(draft, question, open, leaveOpen) {
  const leave = button("button", t("leave_to_pupils"), leaveOpen);
  return h(
    ".stack.form-page",
    h("p.muted.small", t("answer_for_class")),
    question.subject !== question.label && h("p.eyebrow", question.subject),
    h("h3", asAsked(question)),
    questionForm(draft, question, open, leave),
  );
}

/**
 * `named` keeps the typed name while an answer is changed.
 * @param {Dialog} dialog @param {Draft<Classroom.CourseForm>} draft
 * @param {Wanted} named @param {Open} open @param {Action} askForAreas
 */
function lastPage(dialog, draft, named, open, askForAreas) {
  const { areas, goals, isComplete } = draft.form;
  const areaIds = chosenAreas(areas).map(({ goalId }) => goalId);
  const titles = chosenAreas(areas).map(({ title }) => title);
  const label = t(`${kindOfAreas(draft.form)}_label`);
  const cut = { questionId: "areas", label, chosen: titles.length ? titles : [t("areas_all")] };
  /** @param {Fields} fields */
  const create = async (fields) => {
    const answers = draft.answered.map(({ questionId, values }) => ({ questionId, values }));
    const [name, course] = [nameIn(fields), { curriculumId: draft.curriculumId, answers, areaIds }];
    const { classId } = await change(
      retried([dialog.id, course], (requestId) =>
        call("createClass", { body: { name, ...course, requestId } }),
      ),
    );
    dialog.close();
    location.hash = addressOf("help", classId);
  };
  const page = form(
    create,
    h(
      ".stack.tight",
      nameField(named.name, ({ target }) => (named.name = target.value)),
    ),
    h("p", h("strong", named.title), h("span.muted.detail", t("goals", { count: goals }))),
    (areas.length > 1 || titles.length > 0) && answerList([cut], askForAreas),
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
 * A curriculum may have many optional filters. If many are not set, they stay folded away.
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
  if (filters.length <= FEW_FILTERS) return rows(questions);
  return [
    rows(questions.filter(isAsked)),
    h("details", h("summary", t("narrow_course")), rows(filters)),
  ];
}

/** @param {Classroom.FormQuestion} question */
function withLabels(question) {
  const chosen = question.isOpen ? [t("left_to_pupils")] : labelsOf(question);
  return { ...question, label: asAsked(question), chosen };
}

/**
 * A curriculum's questions speak to a pupil, so the teacher gets them as quotations.
 * @param {Classroom.FormQuestion} formQuestion
 */
function asAsked({ label, subject }) {
  return label === subject ? label : t("quotation", { text: label });
}
