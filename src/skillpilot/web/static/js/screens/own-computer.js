// On a learner's own computer: the login by ticket, and a start that needs no message.

import { api } from "../api.js";
import { button, closeDialogs, copyable, heading, note, openDialog } from "../controls.js";
import { h, show } from "../dom.js";
import { goals } from "../goal-requests.js";
import { identity, setIdentity } from "../identity.js";
import { Problem } from "../requests.js";
import { change, state } from "../state.js";
import { t } from "../texts.js";
import { linkedCurriculum, linkedGoal } from "./chat-link.js";

export async function redeem(ticket) {
  if (!ticket || !state.site.ownComputer) return;
  try {
    setIdentity({ id: (await api.logInOwner(ticket)).skillpilotId, isKept: true });
  } catch (error) {
    // An old link does no harm in a browser that is logged in.
    if (!identity()) throw error;
  }
}

export function ownerWelcomeScreen() {
  const outcome = h("", { role: "status" });
  const open = async () => {
    const link = { curriculumId: linkedCurriculum(), goalId: linkedGoal() };
    if (!(await api.openCockpit(link)).opened) throw new Problem(t("own_no_browser"));
    show(outcome, note("plain", t("own_opened")));
  };
  return h(
    ".narrow.stack",
    heading(t("own_title")),
    h(
      "section.card",
      h("p.muted", t("own_text")),
      button("button.primary.large", t("own_open"), open),
      outcome,
    ),
    h(
      "section.card",
      h("p.muted", t("own_command")),
      copyable(t("copy_command"), state.site.ownComputer.openCommand),
    ),
  );
}

export async function sayWhatToType(goal) {
  closeDialogs();
  if (goal) await change(goals.takeUp(goal));
  const { activeGoal, today } = state.learner.overview;
  const next = today?.detour ? { ...today.detour.goal, kind: "tutor" } : activeGoal;
  openDialog().fill(
    next?.title ?? t("start_learning"),
    h("p", t("own_type")),
    copyable(t("copy_message"), t(`own_ask_${next?.kind ?? "tutor"}`)),
    h("p.muted.small", t("own_catches_up")),
  );
}
