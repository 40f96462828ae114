// A teacher's own material.

import { button, checkbox, download, heading, note, section } from "../../shared/controls.js";
import { confirmThen } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { unlessGone } from "../../shared/requests.js";
import { change } from "../../shared/state.js";
import { megabytes, moment, t } from "../../shared/texts.js";
import { list, quoted } from "../../shared/screens/lists.js";
import { call } from "../api.js";
import { blobOf } from "../../shared/pieces.js";
import { viewMaterial } from "./material-view.js";
import { openNewClass } from "./new-class.js";
import { contents, UPLOAD, uploadButton } from "../../shared/screens/upload.js";

/** @param {TeacherView} teacherView */
export function materialScreen({ data: { materialList: data } }) {
  const { materials, mostMaterials } = data;
  return h(
    ".narrow.stack",
    heading(t("material_title")),
    materials.length > 0 && list("stack", materials, (each) => materialCard(each, data)),
    mostMaterials ? newMaterial(data) : note("plain", t("material_off")),
  );
}

/** @param {Classroom.MaterialList} limits */
function newMaterial(limits) {
  const { materials, mostMaterials, mostBytes, mostUploadBytes } = limits;
  const room = t("material_room", {
    count: materials.length,
    mostMaterials,
    used: megabytes(materials.reduce((sum, each) => sum + each.bytes, 0)),
    most: megabytes(mostBytes),
    upload: megabytes(mostUploadBytes),
  });
  return section(
    "material_new",
    h(
      ".actions",
      uploadButton("button.primary", t("upload"), target(limits)),
      button("button", [icon("download"), t("template")], saveTemplate),
    ),
    h("p.muted.small", room),
  );
}

/**
 * @param {Classroom.MaterialList} limits @param {Classroom.Material} [material]
 * @returns {UploadTarget}
 */
function target(limits, material) {
  return {
    limits,
    material,
    preview: (body) => call("previewMaterial", { body }, UPLOAD),
    publish: (body) => call("publishMaterial", { body }, UPLOAD),
    replace: (curriculumId, body) => call("replaceMaterial", { curriculumId, body }, UPLOAD),
  };
}

async function saveTemplate() {
  save(await call("getMaterialTemplate"));
}

/** @param {Classroom.MaterialTemplate} file */
function save(file) {
  download(file.name, blobOf(file));
}

/** @param {Classroom.Material} material @param {Classroom.MaterialList} limits */
function materialCard(material, limits) {
  const { curriculumId, title, classes, updatedAt } = material;
  const use = classes ? t("material_classes", { count: classes }) : t("material_unused");
  return h(
    "li.card",
    h(
      "",
      h("h2", quoted(title)),
      h("p", contents(material)),
      h("p.muted.small", `${use} · ${t("material_updated", { time: moment(updatedAt) })}`),
    ),
    h(
      ".actions",
      button("button", [icon("people"), t("material_class")], () => openNewClass(material), {
        "data-key": `class-${curriculumId}`,
      }),
      button("button", [icon("book"), t("material_view")], () => viewMaterial(material), {
        "data-key": `view-${curriculumId}`,
      }),
      button("button", [icon("download"), t("material_download")], async () =>
        save(await call("downloadMaterial", { curriculumId }, UPLOAD)),
      ),
      uploadButton("button", t("upload_again"), target(limits, material)),
      !classes && button("quiet", t("material_delete"), () => askToDelete(material)),
    ),
    classes > 0 && h("p.muted.small", t("material_in_use")),
  );
}

/** @param {Classroom.Material} material */
function askToDelete({ curriculumId, title }) {
  confirmThen(
    "material_delete",
    () => change(call("deleteMaterial", { curriculumId }).catch(unlessGone)),
    {
      values: { title },
      extra: checkbox(t("delete_understood")),
    },
  );
}
