// Follows a chat's link to a goal, once login and setup are done.

import { toast } from "../../shared/actions.js";
import { closeDialogs, confirmThen, offerRetry } from "../../shared/dialogs.js";
import { topDialog } from "../../shared/dom.js";
import { Unanswered } from "../../shared/requests.js";
import { change, state } from "../../shared/state.js";
import { t } from "../../shared/texts.js";
import { linkedCurriculum, linkedGoal } from "../address.js";
import { chooseCurriculum } from "../api.js";
import { offeredCurricula } from "../learner.js";
import { openGoal } from "./goal.js";

let isOpening = false;

export async function followChatLink() {
  const { overview, course } = state.learner;
  const [goalId, search] = [linkedGoal(), location.search];
  if (!goalId || !course.top || isOpening || topDialog()) return;
  const linked = offeredCurricula().find((each) => each.curriculumId === linkedCurriculum());
  setSearch("");
  if (linked && linked.curriculumId !== overview.curriculum.curriculumId)
    offerSwitch(linked, search);
  else await openLinked(goalId, search).catch(explainMissing);
}

/** @param {Problem} error */
function explainMissing(error) {
  if (error.code !== "not_found") throw error;
  toast(t("goal_not_shown"));
}

/**
 * Until the goal has arrived the link stays in the address, so that it outlasts a reload.
 * @param {string} goalId @param {string} search
 */
async function openLinked(goalId, search) {
  isOpening = true;
  setSearch(search);
  try {
    await openGoal(goalId);
    setSearch("");
  } catch (error) {
    if (!(error instanceof Unanswered)) {
      setSearch("");
      throw error;
    }
    offerRetry(followChatLink);
  } finally {
    isOpening = false;
  }
}

/**
 * A link alone changes nothing: it may be an old one, or somebody else's.
 * @param {Cockpit.CurriculumSummary} curriculum @param {string} search
 */
function offerSwitch(curriculum, search) {
  const follow = async () => {
    await change(chooseCurriculum(curriculum.curriculumId));
    closeDialogs();
    setSearch(search);
    await followChatLink();
  };
  confirmThen("other_curriculum", follow, { values: { title: curriculum.title } });
}

/** @param {string} search */
function setSearch(search) {
  history.replaceState(history.state, "", location.pathname + search + location.hash);
}
