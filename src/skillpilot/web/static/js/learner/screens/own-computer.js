// On a learner's own computer: the login by ticket, and a start that needs no message.

import { attempt } from "../../shared/actions.js";
import { OF_ANYONE } from "../../shared/client.js";
import { button, heading, note } from "../../shared/controls.js";
import { copyable } from "../../shared/copying.js";
import { closeDialogs, openDialog } from "../../shared/dialogs.js";
import { h, show } from "../../shared/dom.js";
import { takeFromFragment } from "../../shared/fragment.js";
import { currentKey, identity, outlastTabs, setIdentity } from "../../shared/identity.js";
import { remember, remembered } from "../../shared/lasting.js";
import { Problem } from "../../shared/requests.js";
import { change, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { linkedCurriculum, linkedGoal } from "../address.js";
import { call, chooseCurriculum, shownCurriculum, takeUp } from "../api.js";

/** A login ends with the coach's process. This lasts, and only lets the page ask for a new one. */
const REOPEN_KEY = "skillpilot.reopenKey";

export function prepareOwnComputer() {
  outlastTabs();
  // A login from 1.1.0 holds the reopen key as its key.
  const earlier = takeFromFragment("reopen") ?? currentKey();
  if (earlier && !remembered(REOPEN_KEY)) remember(REOPEN_KEY, earlier);
}

/** A link from a chat, a bookmark or a tab of an earlier run goes on to where the login is. */
async function goToThisRun() {
  const { origin } = (await call("getSite", {}, OF_ANYONE)).ownComputer;
  if (origin === location.origin) return;
  const reopen = localStorage.getItem(REOPEN_KEY);
  const fragment = reopen ? `#${new URLSearchParams({ reopen })}` : location.hash;
  location.replace(`${origin}/${location.search}${fragment}`);
}

/** @param {string} ticket */
export async function redeem(ticket) {
  if (!ticket || !state.site.ownComputer) return;
  try {
    const { skillpilotId, reopenKey } = await call("logInOwner", { body: { ticket } }, OF_ANYONE);
    remember(REOPEN_KEY, reopenKey);
    setIdentity({ id: skillpilotId, isKept: true });
  } catch (error) {
    // An old link does no harm in a browser that is logged in.
    if (!identity()) throw error;
  }
}

export function ownerWelcomeScreen() {
  attempt(goToThisRun);
  const reopenKey = remembered(REOPEN_KEY);
  return h(
    ".narrow.stack",
    heading(t("own_title")),
    reopenKey && reopening(reopenKey),
    h(
      "section.card",
      h("p", t(reopenKey ? "own_command" : "own_first_login")),
      copyable(t("copy_command"), state.site.ownComputer.openCommand),
      h("p.muted.small", t("own_command_hint")),
    ),
  );
}

/** @param {string} reopenKey */
function reopening(reopenKey) {
  const outcome = h("", { role: "status" });
  const open = async () => {
    const link = { curriculumId: linkedCurriculum(), goalId: linkedGoal(), reopenKey };
    const reply = await call("openCockpit", { body: link }, OF_ANYONE).catch((error) => {
      if (error.code !== "invalid_ticket") throw error;
      return { opened: false };
    });
    if (!reply.opened) throw new Problem(t("own_no_browser"));
    show(outcome, note("plain", t("own_opened")));
  };
  return h(
    "section.card",
    h("p.muted", t("own_text")),
    button("button.primary.large", t("own_open"), open),
    outcome,
  );
}

/** @param {Wish} goal */
export async function sayWhatToType(goal) {
  closeDialogs();
  // The local coach has no sessions, and goes on in the curriculum that was chosen last.
  await chooseCurriculum(shownCurriculum());
  // A new chat is told of the latest miss anyway.
  if (goal && !goal.exerciseId) await change(takeUp(goal));
  const { activeGoal, today } = state.learner.overview;
  const upcoming = today?.detour ? { ...today.detour.goal, kind: "tutor" } : activeGoal;
  const next = goal?.exerciseId ? { ...goal, kind: "exercise" } : upcoming;
  openDialog().fill(
    next?.title ?? t("start_learning"),
    h("p", t("own_type")),
    copyable(
      t("copy_message"),
      t(`own_ask_${goal?.isHandedIn ? "marking" : (next?.kind ?? "tutor")}`),
    ),
    h("p.muted.small", t("own_catches_up")),
  );
}
