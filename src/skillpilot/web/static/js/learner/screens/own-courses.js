// The learner's own courses: adding one from files or pasted text, and changing what is there.

import {
  button,
  checkbox,
  field,
  form,
  heading,
  note,
  section,
  submit,
} from "../../shared/controls.js";
import { confirmThen, openDialog } from "../../shared/dialogs.js";
import { h, show } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { unlessGone } from "../../shared/requests.js";
import { change, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { list, omitted, quoted } from "../../shared/screens/lists.js";
import { contents, previewFiles, UPLOAD, uploadButton } from "../../shared/screens/upload.js";
import { call, chooseCurriculum } from "../api.js";
import { isInCurriculum } from "../learner.js";
import { startButton } from "./launch.js";

const DEEPEST_INDENT = 3;

export function ownCoursesLink() {
  const { materials, mostMaterials } = state.learner.own;
  return materials.length + mostMaterials > 0 && h("a.quiet", { href: "#own" }, t("own_link"));
}

export function ownCoursesScreen() {
  const { materials, mostMaterials } = state.learner.own;
  return h(
    ".narrow.stack",
    heading(t("tab_own")),
    materials.length > 0 && list("stack", materials, courseCard),
    mostMaterials ? newCourse() : note("plain", t("own_off")),
  );
}

/** @param {Cockpit.OwnMaterial} [material] @returns {UploadTarget} */
function target(material) {
  return {
    limits: state.learner.own,
    material,
    preview: (body) => call("previewOwnMaterial", { body }, UPLOAD),
    publish: (body) => call("publishOwnMaterial", { body }, UPLOAD),
    replace: (materialId, body) => call("replaceOwnMaterial", { materialId, body }, UPLOAD),
  };
}

function newCourse() {
  return section(
    "own_new",
    h(
      ".actions",
      startButton(t("own_ask")),
      uploadButton("button", t("upload"), target()),
      button("button", t("own_paste"), paste),
    ),
  );
}

/** The preview opens on top, so that what was pasted is still there after a fault. */
function paste() {
  const dialog = openDialog();
  /** @param {Fields} fields */
  const read = ({ text }) =>
    previewFiles([new File([text], `${t("own_pasted")}.txt`)], {
      ...target(),
      whenDone: dialog.close,
    });
  dialog.fill(
    t("own_paste"),
    form(
      read,
      textField(t("own_paste_label"), { name: "text", rows: 10, required: true, autofocus: true }),
      h(".actions", submit("button.primary", t("preview_title"))),
    ),
  );
}

/** @param {Cockpit.OwnMaterial} course */
function courseCard(course) {
  const { curriculumId, title, isModelWritten } = course;
  const learn = async () => {
    await change(chooseCurriculum(curriculumId), () => isInCurriculum(curriculumId));
    location.hash = "#home";
  };
  /** @param {string} style @param {string} key @param {Action} action */
  const control = (style, key, action) =>
    button(style, t(key), action, { "data-key": `${key}-${curriculumId}` });
  return h(
    "li.card",
    h("", h("h2", quoted(title)), h("p", contents(course))),
    isModelWritten && h("p.muted.small", t("own_model_written")),
    h(
      ".actions",
      control("button.primary", "own_learn", learn),
      state.learner.own.mostMaterials > 0 && [
        control("button", "own_edit", () => edit(curriculumId)),
        control("button", "own_rename", () => rename(course)),
        !isModelWritten && uploadButton("button", t("upload_again"), target(course)),
      ],
      control("quiet", "own_delete", () => askToDelete(course)),
    ),
  );
}

/** @param {Cockpit.OwnMaterial} course */
function rename({ curriculumId: materialId, title }) {
  const dialog = openDialog();
  /** @param {Fields} fields */
  const save = async ({ title }) => {
    await change(call("renameOwnMaterial", { materialId, body: { title } }));
    dialog.close();
  };
  const input = { name: "title", value: title, maxlength: 120, autofocus: true };
  const actions = h(".actions", submit("button.primary", t("save")));
  dialog.fill(t("own_rename"), form(save, field(t("material_name"), input), actions));
}

/** @param {Cockpit.OwnMaterial} course */
function askToDelete({ curriculumId: materialId, title }) {
  const remove = () => change(call("deleteOwnMaterial", { materialId }).catch(unlessGone));
  confirmThen("own_delete", remove, { values: { title }, extra: checkbox(t("delete_understood")) });
}

/** @param {string} materialId */
function edit(materialId) {
  const [dialog, results] = [openDialog(), h(".stack.tight")];
  let query = "";
  /** @param {Cockpit.OwnEntry} entry */
  const row = (entry) => {
    const open = () => dialog.visit(() => entryForm(dialog, materialId, entry));
    const back = entry.cardId && h("span.muted.small.detail", quoted(entry.text));
    const label = h("span", h(entry.kind === "topic" ? "strong" : "span", entry.title), back);
    const indent = { "--depth": Math.min(entry.depth, DEEPEST_INDENT) };
    return h("li", indent, button("entry", [label, icon("chevron")], open));
  };
  const search = async () => {
    const found = await call("findOwnEntries", { materialId, body: { query } });
    const nothing = !found.entries.length && h("p", { role: "status" }, t("own_nothing"));
    show(results, list("outline", found.entries, row), omitted(found.omitted), nothing);
  };
  /** @param {Fields} fields */
  const narrow = (fields) => {
    query = fields.query;
    return search();
  };
  return dialog.visit(async () => {
    await search();
    const input = { name: "query", type: "search", value: query, maxlength: 200, required: false };
    dialog.fill(t("own_edit"), form(narrow, field(t("own_search"), input)), results);
  });
}

/** @param {Dialog} dialog @param {string} materialId @param {Cockpit.OwnEntry} entry */
function entryForm(dialog, materialId, { goalId, cardId, kind, title, text }) {
  /** @param {Fields} fields */
  const mend = async (fields) => {
    const body = { goalId, cardId, title: fields.title, text: fields.text };
    await change(call("mendOwnEntry", { materialId, body }));
    await dialog.back();
  };
  const remove = async () => {
    await change(call("removeOwnEntry", { materialId, body: { goalId, cardId } }));
    await dialog.back();
  };
  const ask = () => confirmThen("own_remove", remove, { values: { title } });
  dialog.fill(
    t(`doubt_${kind}`),
    form(
      mend,
      textField(
        t(cardId ? "own_front" : "material_name"),
        { name: "title", required: true },
        title,
      ),
      textField(t(cardId ? "own_back" : "own_description"), { name: "text", rows: 5 }, text),
      h("p.muted.small", t("own_keeps")),
      h(".actions", submit("button.primary", t("save")), button("quiet", t("own_delete"), ask)),
    ),
  );
}

/** @param {string} label @param {Attributes} attributes */
function textField(label, attributes, text = "") {
  return h("label.field", h("span", label), h("textarea", { dir: "auto", ...attributes }, text));
}
