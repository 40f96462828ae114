// The requests of the classroom contract.

import { clientOf, LASTING, OF_ANYONE, retried } from "../shared/client.js";
import { currentId } from "../shared/identity.js";
import { language } from "../shared/texts.js";

const UPLOAD = { seconds: 600 };
const { call } = clientOf("/api/classroom");
const encoded = encodeURIComponent;

const mine = (method, path, body, options) =>
  call(method, path, { body, bearer: currentId(), ...options });
const inClass = (classId, method, path, body, options) =>
  mine(method, `classes/${encoded(classId)}${path}`, body, options);
const ask = (classId, path, query, options) =>
  inClass(classId, "GET", path, undefined, { query: withLanguage(query), ...options });

export const api = {
  site: (lang) => call("GET", "site", { query: lang ? { lang } : {}, ...OF_ANYONE }),
  redeem: (invitation, newKey) => call("POST", "teachers", { body: { invitation, newKey } }),
  tryKey: (bearer) => call("GET", "me", { bearer, isWanted: () => true }),
  replaceKey: (newKey) => mine("POST", "me/key/replace", { newKey }, LASTING),
  deleteTeacher: () => mine("DELETE", "me", undefined, OF_ANYONE),

  curricula: () => mine("GET", "curricula"),
  previewCourse: (draft) => mine("POST", "curricula/preview", draft),
  classes: () => mine("GET", "classes"),
  createClass: (formId, { name, ...course }) =>
    retried([formId, course], (requestId) =>
      mine("POST", "classes", { name, ...course, requestId }),
    ),
  schoolClass: (classId) => ask(classId, ""),
  changeClass: (classId, changes) => inClass(classId, "PATCH", "", changes),
  deleteClass: (classId) => inClass(classId, "DELETE", "").catch(unlessGone),
  renewCode: (classId, joinCode) => inClass(classId, "POST", "/join-code/renew", { joinCode }),
  joinQrCode: (classId) => ask(classId, "/qr-code"),
  removePupil: (classId, pupilId) => inClass(classId, "DELETE", `/pupils/${encoded(pupilId)}`),

  topic: (classId, query) => ask(classId, "/topics", query),
  progress: (classId, query) => ask(classId, "/progress", query),
  progressCsv: (classId, query) => ask(classId, "/progress.csv", query, { as: "blob" }),
  assignments: (classId) => ask(classId, "/assignments"),
  foundations: (classId, goalIds) => inClass(classId, "POST", "/foundations", { goalIds }),
  addAssignment: (classId, choice) => inClass(classId, "POST", "/assignments", choice),
  changeAssignment: (classId, id, choice) =>
    inClass(classId, "PUT", `/assignments/${encoded(id)}`, choice),
  removeAssignment: (classId, id) => inClass(classId, "DELETE", `/assignments/${encoded(id)}`),

  materials: () => mine("GET", "materials"),
  template: () => mine("GET", "materials/template"),
  previewMaterial: (draft) => mine("POST", "materials/preview", draft, UPLOAD),
  publishMaterial: (formId, upload) =>
    retried(formId, (requestId) => mine("POST", "materials", { ...upload, requestId }, UPLOAD)),
  replaceMaterial: (id, upload) => mine("PUT", `materials/${encoded(id)}`, upload, UPLOAD),
  deleteMaterial: (id) => mine("DELETE", `materials/${encoded(id)}`).catch(unlessGone),
};

function withLanguage(query) {
  return Object.entries({ ...query, lang: language() }).filter(([, value]) => value);
}

/** The retry of a deletion finds nothing. */
function unlessGone(error) {
  if (error.code !== "not_found") throw error;
}
