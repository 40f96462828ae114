// Follows a chat's link to a goal, `/?l=<curriculum>&goal=<goal>`, once login and setup are done.

import { toast } from "../actions.js";
import { api } from "../api.js";
import { closeDialogs, confirmThen, offerRetry } from "../controls.js";
import { topDialog } from "../dom.js";
import { offeredCurricula } from "../learner.js";
import { Unanswered } from "../requests.js";
import { change, state } from "../state.js";
import { t } from "../texts.js";
import { openGoal } from "./goal.js";

let isOpening = false;

export function linkedGoal() {
  return new URLSearchParams(location.search).get("goal") || undefined;
}

export function linkedCurriculum() {
  return new URLSearchParams(location.search).get("l") || undefined;
}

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

function explainMissing(error) {
  if (error.code !== "not_found") throw error;
  toast(t("goal_not_shown"));
}

/** Until the goal has arrived the link stays in the address, so that it outlasts a reload. */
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

/** A link alone changes nothing: it may be an old one, or somebody else's. */
function offerSwitch(curriculum, search) {
  const follow = async () => {
    await change(api.setCurriculum(curriculum.curriculumId));
    closeDialogs();
    setSearch(search);
    await followChatLink();
  };
  confirmThen("other_curriculum", follow, { values: curriculum });
}

function setSearch(search) {
  history.replaceState(history.state, "", location.pathname + search + location.hash);
}
