// The panel's two tools. All that it shows comes from these, and nothing from a result that the
// host passes on, which may be stripped or days old.

import { Problem, Unanswered } from "../shared/requests.js";
import { hasTexts, t, useTexts } from "../shared/texts.js";
import { showingWait } from "../shared/waiting.js";
import { ask, tellModel } from "./host.js";

/** @typedef {{ show?: "moment" | "cards" | "exam" | "reading" | "picture", about?: string }} Look */
/** @typedef {{ action: string, answer?: string, hint?: number }} Deed */

/** For so long after the learner's last step here, the chat is taken not to have moved on. */
const AT_WORK_FOR = 60_000;
/** @type {{ learningSessionId?: string }} */
let session = {};
let atWorkUntil = 0;

/** What the learner was about to act on is gone, or the server has named why it refuses. */
export class MovedOn extends Error {}

/** The local coach has no session. @param {unknown} learningSessionId */
export function useSession(learningSessionId) {
  if (typeof learningSessionId === "string") session = { learningSessionId };
}

/** Keeps the drafts of two pupils at one computer apart, and is too short to open anything. */
export function chatName() {
  return session.learningSessionId?.slice(-8) ?? "";
}

/** @param {Look} look */
export async function load(look = {}) {
  const panel = await call("get_skillpilot_panel", { ...look, withTexts: !hasTexts() });
  if (panel.texts) useTexts({ language: panel.language, texts: panel.texts });
  return panel;
}

/**
 * Gives the function that writes with a reference. A panel that has been lying about first loads
 * the present state, in which `find` looks for a new reference to the same thing.
 *
 * @param {string} reference @param {Look} look @param {(now: Cockpit.Panel, old: string) => string} find
 */
export function writer(reference, look, find) {
  let usableUntil = atWorkUntil;
  /** @param {Deed} deed */
  return async (deed) => {
    if (Date.now() > usableUntil) {
      const found = find(await load(look), reference);
      if (!found) throw new MovedOn();
      [reference, usableUntil] = [found, Date.now() + AT_WORK_FOR];
    }
    const panel = await call("act_in_skillpilot_panel", { reference, ...deed }).catch((error) => {
      throw error.code === "STATE_CONFLICT" ? new MovedOn(error.message) : error;
    });
    usableUntil = atWorkUntil = Date.now() + AT_WORK_FOR;
    tellModel(t("panel_tells_model"));
    return panel;
  };
}

/** @param {string} name @param {object} values @returns {Promise<Cockpit.Panel>} */
async function call(name, values) {
  const sent = ask("tools/call", { name, arguments: { ...session, ...values } });
  const { _meta: meta } = (await (hasTexts() ? showingWait(sent) : sent).catch(() => {})) ?? {};
  if (meta?.["skillpilot/panel"]) return meta["skillpilot/panel"];
  const { code, message } = meta?.["skillpilot/error"] ?? {};
  if (!code) throw new Unanswered(hasTexts() ? t("panel_refused") : "");
  const isOver = code === "SESSION_REQUIRED" && hasTexts();
  throw new Problem(isOver ? t("panel_session_over") : message, code);
}
