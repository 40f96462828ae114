// Joining a class: its code, who is joining, what the teacher will see, and a nickname.

import { attempt, toast } from "../../shared/actions.js";
import { LASTING } from "../../shared/client.js";
import { button, checkbox, field, form, heading, note, submit } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { currentKey, identity } from "../../shared/identity.js";
import { logIn, showNewKey } from "../../shared/logins.js";
import { Problem, Unanswered } from "../../shared/requests.js";
import { redraw, refresh, state } from "../../shared/state.js";
import { language, t } from "../../shared/texts.js";
import { keyLogin, returning, savedLoginList } from "../../shared/screens/entrance.js";
import { whose } from "../../shared/screens/frame.js";
import { call, choosing } from "../api.js";
import { beginJoining, confirmJoiner, endJoining, joinRequest } from "../join-request.js";
import {
  courseOf,
  disclosureLists,
  nicknameField,
  subjectsNote,
  switchEffects,
} from "./class-parts.js";
import { leave } from "./shell.js";

/**
 * The server's `preview` or `problem`, and what has been `typed`. All of it is dropped when the
 * code or the login (`subject`) changes, and the preview is fetched again when the language or the
 * learner's state (`basis`) does.
 *
 * @typedef {object} Shown
 * @property {string} [subject]
 * @property {string} [basis]
 * @property {Fields} [typed]
 * @property {Cockpit.ClassPreview | Cockpit.Seat} [preview]
 * @property {Problem} [problem]
 */

/** @type {Shown} */
let shown = {};
addEventListener("hashchange", () => (shown = {}));

export function joinScreen() {
  const steps = { code: codeStep, loading: loadingStep, who: whoStep, join: joinStep };
  return h(".narrow.stack.joining", steps[joinStepName()](shown.preview));
}

export function joinStepName() {
  if (!joinRequest()) return "code";
  keepCurrent(joinRequest().code);
  if (shown.problem) return "code";
  if (!shown.preview) return "loading";
  return currentKey() && currentKey() !== joinRequest().confirmedId ? "who" : "join";
}

/** @param {string} code */
function keepCurrent(code) {
  const subject = JSON.stringify([code, currentKey()]);
  if (subject !== shown.subject) shown = { subject, typed: {} };
  const basis = JSON.stringify([language(), state.learner?.overview.revision]);
  if (basis === shown.basis) return;
  shown.basis = basis;
  attempt(() => load(shown, code));
}

/** A teacher's recovery code has twelve characters, and a class code eight. @param {string} code */
function isForRecovery(code) {
  return (
    code
      .split("=")
      .at(-1)
      .match(/[\p{L}\p{N}]/gu)?.length === 12
  );
}

/** @param {string} joinCode */
function previewOf(joinCode) {
  if (isForRecovery(joinCode))
    return call("previewRecovery", { body: { recoveryCode: joinCode } }, LASTING);
  return call(currentKey() ? "previewJoining" : "previewClass", { body: { joinCode } }, LASTING);
}

/** @param {Shown} into @param {string} code */
async function load(into, code) {
  try {
    [into.preview, into.problem] = [await previewOf(code), null];
  } catch (error) {
    if (!(error instanceof Problem) || error.code === "unknown_learner") throw error;
    if (!(error instanceof Unanswered && into.preview)) into.problem = error;
  }
  if (into === shown) redraw();
}

function codeStep() {
  /** @param {Fields} fields */
  const look = ({ code }) => {
    // Whoever types a code has seen whose cockpit is open. Only after a link must we ask.
    beginJoining(code, joinRequest() ? joinRequest().confirmedId : currentKey());
    shown = {};
    redraw();
  };
  const input = {
    name: "code",
    value: joinRequest()?.code,
    maxlength: 500,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  };
  const card = h(
    "section.card",
    heading(t("join_title")),
    joinRequest() && h("p.error", { role: "alert" }, shown.problem.message),
    form(
      look,
      field(t("join_code"), input),
      h("p.muted.small", t("join_code_hint")),
      actions("join_next"),
    ),
    h("p.muted.small", t("lost_key_here")),
  );
  // A class that is closed or full still admits those who are in it, once they are logged in.
  return [card, joinRequest() && !currentKey() && returning()];
}

function lostKeyHint() {
  const enterCode = () => {
    endJoining();
    history.replaceState(null, "", "#class");
    redraw();
  };
  return h(
    "details",
    h("summary", t("lost_key")),
    h("p", t("lost_key_text")),
    h(".actions", button("button", t("lost_key_enter"), enterCode)),
  );
}

function loadingStep() {
  return heading(t("join_loading"));
}

/**
 * On a shared computer, the open login may be that of whoever sat here before.
 * @param {Cockpit.ClassPreview | Cockpit.Seat} preview
 */
function whoStep(preview) {
  const { curriculum, progress } = state.learner.overview;
  const confirm = () => {
    confirmJoiner(currentKey());
    redraw();
  };
  return [
    title(preview),
    h(
      "section.card",
      h("h2", t("join_who_title")),
      h("p", h("strong", whose(identity()))),
      curriculum &&
        h(
          "p.muted",
          curriculum.title,
          progress &&
            ` · ${t("mastered_of", { mastered: progress.mastered, total: progress.total })}`,
        ),
      h("p", t("join_who_text")),
      h(
        ".actions",
        button("button", t("join_who_me"), confirm),
        button("button", t("join_who_other"), leave),
      ),
    ),
  ];
}

/** @param {Cockpit.Seat} seat */
function seatStep(seat) {
  const fields = [
    h("h2", t("seat_title", { nickname: seat.nickname })),
    h("p", t(currentKey() ? "seat_text_known" : "seat_text")),
    h("p.muted.small", t("seat_not_you")),
    actions(currentKey() ? "seat_confirm" : "seat_as_new"),
  ];
  return [
    title(seat),
    h("section.card", form(recover, fields)),
    h("section.card", disclosureLists(seat.disclosure, "h2")),
  ];
}

/** @param {Cockpit.ClassPreview | Cockpit.Seat} preview */
function joinStep(preview) {
  if (!("courseFit" in preview)) return seatStep(preview);
  const { typed } = shown;
  /** @param {Parameters<Listener>[0]} event */
  const keep = ({ target }) => (typed[target.name] = target.value);
  const fields = [
    preview.courseFit.needsSwitch && courseChoice(preview.courseFit, typed.course, keep),
    nicknameField({ value: typed.nickname ?? preview.nickname, oninput: keep }),
    h("p.small", t("join_sees")),
    actions(preview.nickname ? "join_next" : "join_confirm"),
  ];
  return [
    title(preview),
    preview.nickname && note("plain", t("join_already", { nickname: preview.nickname })),
    // Logging in comes first, so that a pupil who has a key does not create a second, empty one.
    !currentKey() &&
      h(".stack.tight", h("p.muted.small", t("back_title")), savedLoginList(), keyLogin("button")),
    h("section.card.coloured", form(join, fields)),
    h("section.card", disclosureLists(preview.disclosure, "h2")),
    !preview.nickname && lostKeyHint(),
  ];
}

/** @param {Cockpit.ClassPreview | Cockpit.Seat} preview */
function title(preview) {
  return h(
    ".stack.tight",
    h("p.eyebrow", t("join_title")),
    heading(preview.name),
    h("p.muted", courseOf(preview)),
    subjectsNote(preview),
  );
}

/** @param {Cockpit.CourseFit} fit @param {string} chosen @param {Listener} onchange */
function courseChoice(fit, chosen, onchange) {
  /** @param {string} value */
  const option = (value) =>
    checkbox(t(`join_${value}`), {
      type: "radio",
      name: "course",
      value,
      checked: value === chosen,
      onchange,
    });
  return h(
    ".stack.tight",
    { role: "radiogroup", "aria-label": t("join_course_title") },
    h("h2", t("join_course_title")),
    h("p", t("class_switch_text")),
    switchEffects(fit),
    ["switch", "keep"].map(option),
  );
}

/** @param {string} key */
function actions(key) {
  return h(
    ".actions",
    submit("button.primary", t(key)),
    h("a.button", { href: "#home", onclick: cancel }, t("cancel")),
  );
}

/**
 * The address may be `#home` already, and then the link alone would redraw nothing.
 * @param {Event} event
 */
function cancel(event) {
  event.preventDefault();
  finish();
  redraw();
}

/** @param {Fields} fields */
async function join({ nickname, course }) {
  const [{ code, newId }, isNew] = [joinRequest(), !currentKey()];
  const joining = { joinCode: code, nickname, switchCourse: course === "switch" };
  const joined = await (isNew ? joinAsNew(newId, joining) : joinAsKnown(joining));
  finish();
  await (isNew ? logIn({ id: newId, isKept: false }) : refresh());
  toast(t("joined", { name: joined.name, nickname: joined.nickname }));
}

async function recover() {
  const [{ code, newId }, isNew] = [joinRequest(), !currentKey()];
  const input = { body: { recoveryCode: code } };
  if (isNew) await call("createLearner", { body: { newId } });
  const seat = await call("recoverSeat", input, isNew ? { bearer: newId, ...LASTING } : {});
  finish();
  await (isNew ? showNewKey(newId) : refresh());
  toast(t("seat_recovered", { name: seat.name, nickname: seat.nickname }));
}

/** The caller logs in only after both steps have worked. @param {string} newId @param {Cockpit.Joining} body */
async function joinAsNew(newId, body) {
  await call("createLearner", { body: { newId } });
  // Even a pupil who has left the screen needs this reply, or they would lose the new key.
  return call("joinClass", { body }, { bearer: newId, ...LASTING });
}

/** @param {Cockpit.Joining} body */
function joinAsKnown(body) {
  const request = call("joinClass", { body });
  return body.switchCourse ? choosing(request) : request;
}

function finish() {
  endJoining();
  shown = {};
  history.replaceState(null, "", "#home");
}
