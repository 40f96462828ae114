// Files on their way to become material: the preview with its findings, and publishing.

import { toast } from "../actions.js";
import { retried } from "../client.js";
import { button, field, filePicker, form, note, submit } from "../controls.js";
import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { Problem } from "../requests.js";
import { change } from "../state.js";
import { megabytes, t } from "../texts.js";
import { bar } from "./setup-form.js";
import { inPieces } from "../pieces.js";
import { doubtList } from "./doubts.js";
import { list, omitted, quoted } from "./lists.js";

/** For a request that carries files. */
export const UPLOAD = { seconds: 600 };
const MAX_FILES = 20;
const DEEPEST_INDENT = 5;

/** @param {string} style @param {Child} label @param {UploadTarget} target */
export function uploadButton(style, label, target) {
  return picker(style, label, (...files) => previewFiles(files, target));
}

/** @param {File[]} files @param {UploadTarget} target */
export function previewFiles(files, target) {
  return read(openDialog(), files, target);
}

/** @param {Classroom.Material | Cockpit.OwnMaterial | Classroom.MaterialContent} material */
export function contents(material) {
  const { goals, cards, exams } = material;
  const exercises = "exercises" in material ? material.exercises : 0;
  const counts = [
    t("goals", { count: goals }),
    cards && t("card_count", { count: cards }),
    exams && t("exam_count", { count: exams }),
    exercises && t("exercise_count", { count: exercises }),
  ];
  return counts.filter(Boolean).join(" · ");
}

/**
 * Any file may be chosen, since the server goes by content and names what it cannot read.
 * @param {string} style @param {Child} label @param {(...files: File[]) => unknown} action
 */
function picker(style, label, action) {
  return filePicker(style, [icon("upload"), label], null, action, { multiple: true });
}

/**
 * @param {Dialog} dialog @param {File[]} chosen @param {UploadTarget} target
 */
async function read(dialog, chosen, target) {
  checkSize(chosen, target.limits);
  await preview(dialog, await Promise.all(chosen.map(inPieces)), target);
}

/**
 * @param {Dialog} dialog @param {Classroom.UploadedFile[]} files
 * @param {UploadTarget} target
 */
async function preview(dialog, files, target) {
  const result = await target.preview({ files, curriculumId: target.material?.curriculumId });
  const again = picker("button.primary", t("upload_corrected"), (...others) =>
    read(dialog, others, target),
  );
  const cancel = button("button", t("cancel"), dialog.close);
  const draw = () => dialog.fill(t(result.canPublish ? "preview_title" : "refused_title"), page);
  const recode = () => {
    /** @param {Classroom.UploadedFile[]} recoded */
    const readAgain = (recoded) => preview(dialog, recoded, target);
    dialog.fill(t("encoding_title"), encodingForm(files, result.encodingChoice, readAgain, draw));
  };
  const twin = target.limits.materials.find((each) => each.curriculumId === result.twinId);
  const replaceTwin = () => preview(dialog, files, { ...target, material: twin });
  const found = [
    twin &&
      note(
        "caution",
        h("p", t("twin_text", { title: twin.title })),
        h(".actions", button("button", t("twin_replace"), replaceTwin)),
      ),
    findings(result),
    result.encodingChoice && h(".actions", button("button", t("encoding_choose"), recode)),
  ];
  const page = result.canPublish
    ? publishForm(dialog, files, result, found, target, cancel)
    : h(".stack", h("p", t("refused_text")), found, bar(cancel, again));
  page.classList.add("form-page");
  draw();
}

/**
 * @param {Classroom.UploadedFile[]} files @param {Classroom.EncodingChoice} choice
 * @param {(files: Classroom.UploadedFile[]) => unknown} readAgain @param {Action} back
 */
function encodingForm(files, choice, readAgain, back) {
  /** @param {Classroom.UploadedFile} file @param {number} index */
  const row = (file, index) => {
    /** @param {Classroom.TextEncoding} textEncoding */
    const option = ({ name, label }) =>
      h("option", { value: name, selected: name === file.encoding }, label);
    const options = [{ name: "", label: t("encoding_detect") }, ...choice.encodings].map(option);
    return (
      choice.files.includes(file.name) &&
      h("label.field", h("span", quoted(file.name)), h("select", { name: `${index}` }, options))
    );
  };
  /** @param {Fields} names */
  const recoded = (names) => files.map((file, i) => ({ ...file, encoding: names[i] || undefined }));
  return form(
    (names) => readAgain(recoded(names)),
    h("p", t("encoding_text")),
    files.map(row),
    h(".actions", button("button", t("back"), back), submit("button.primary", t("encoding_read"))),
  );
}

/** @param {File[]} files @param {UploadTarget["limits"]} limits */
function checkSize(files, { mostUploadBytes }) {
  if (files.length > MAX_FILES) throw new Problem(t("too_many_files", { count: MAX_FILES }));
  if (files.reduce((sum, file) => sum + file.size, 0) > mostUploadBytes)
    throw new Problem(t("files_too_large", { most: megabytes(mostUploadBytes) }));
}

/**
 * @param {Dialog} dialog @param {Classroom.UploadedFile[]} files
 * @param {Classroom.MaterialPreview} result @param {Child} found
 * @param {UploadTarget} target @param {Child} cancel
 */
function publishForm(dialog, files, result, found, target, cancel) {
  const [{ content, changes }, { material }] = [result, target];
  /** @param {Fields} fields */
  const publish = async ({ title, ...ticked }) => {
    const revised = { revision: changes?.revision, confirmedPairs: Object.keys(ticked) };
    if (!title.trim()) throw new Problem(t("title_missing"));
    await change(
      material
        ? target.replace(material.curriculumId, { files, title, ...revised })
        : retried(dialog.id, (requestId) => target.publish({ files, title, requestId })),
    );
    dialog.close();
    target.whenDone?.();
    toast(t(material ? "republished" : "published"));
  };
  const title = { name: "title", value: content.title, maxlength: 120, autocomplete: "off" };
  return form(
    publish,
    field(t("material_name"), title),
    changes && [doubtList(changes), changeList(changes)],
    found,
    outline(content),
    bar(cancel, submit("button.primary", t("publish"))),
  );
}

/** @param {Classroom.MaterialPreview} result */
function findings(result) {
  /** @param {Classroom.MaterialFinding} materialFinding */
  const row = ({ place, message }) =>
    h("li", place && h("strong.detail", quoted(place)), quoted(message));
  /** @param {string} severity @param {"caution" | "plain"} kind */
  const part = (severity, kind) => {
    const own = result.findings.filter((each) => each.severity === severity);
    const title = h("h3", t(`${severity}_count`, { count: own.length }));
    return own.length > 0 && note(kind, title, list("stack.tight", own, row));
  };
  return [part("fault", "caution"), part("remark", "plain")];
}

/** @param {Classroom.MaterialChanges} changes */
function changeList(changes) {
  const kinds = /** @type {const} */ (["new", "changed", "gone"]).filter(
    (kind) => sizeOf(changes[kind]) > 0,
  );
  /** @param {(typeof kinds)[number]} kind */
  const part = (kind) => {
    const { goals, cards, examples } = changes[kind];
    const counts = [
      goals && t("entry_count", { count: goals }),
      cards && t("card_count", { count: cards }),
    ];
    return h(
      "details",
      { open: kind === "gone" },
      h("summary", `${t(`changes_${kind}`)}: ${counts.filter(Boolean).join(", ")}`),
      list("bulleted.close", examples, (text) => h("li", quoted(text))),
      omitted(sizeOf(changes[kind]) - examples.length),
    );
  };
  const hasDoubts = changes.doubtfulPairs.some((pair) => !pair.isEarlier);
  const outcome = kinds.includes("gone")
    ? note("caution", t(hasDoubts ? "changes_lose_unticked" : "changes_lose"))
    : h("p.muted", t(kinds.length ? "changes_keep" : "changes_none"));
  const mayBeReworded = !hasDoubts && changes.new.goals > 0 && changes.gone.goals > 0;
  const advice = mayBeReworded && h("p.muted", t("changes_reworded"));
  return h("section.stack.tight", h("h3", t("changes_title")), outcome, kinds.map(part), advice);
}

/** @param {Classroom.ChangedEntries} changedEntries */
function sizeOf({ goals, cards }) {
  return goals + cards;
}

/** @param {Classroom.MaterialContent} content */
function outline(content) {
  /** @param {Classroom.OutlineEntry} outlineEntry */
  const row = ({ title, kind, depth, cards, exercises }) => {
    const tag =
      (cards && t("card_count", { count: cards })) ||
      (exercises && t("exercise_count", { count: exercises })) ||
      (kind === "exam" && t("part_exam"));
    return h(
      "li",
      { "--depth": Math.min(depth, DEEPEST_INDENT) },
      kind === "topic" ? h("strong", quoted(title)) : quoted(title),
      tag && [" ", h("span.tag", tag)],
    );
  };
  const needsChat = content.outline.some(({ kind, exercises }) => kind === "tutor" && !exercises);
  return h(
    "section.stack.tight",
    h("h3", contents(content)),
    needsChat && h("p.muted.small", t("needs_chat")),
    list("outline", content.outline, row),
    omitted(content.outlineOmitted),
  );
}
