// The coach's `cockpitUrl`: `/?l=<curriculum>&goal=<goal>`. It waits through login and setup.

import { api } from "../api.js";
import { confirmThen, toast } from "../controls.js";
import { change, state } from "../state.js";
import { t } from "../texts.js";
import { openGoal } from "./goal.js";

export function linkedGoal() {
  return new URLSearchParams(location.search).get("goal") || undefined;
}

export function linkedCurriculum() {
  return new URLSearchParams(location.search).get("l") || undefined;
}

export async function followChatLink() {
  const { overview, course } = state.learner;
  const [goalId, search] = [linkedGoal(), location.search];
  if (!goalId || !course.top) return;
  const linked = state.curricula.find((each) => each.curriculumId === linkedCurriculum());
  setSearch("");
  if (linked && linked.curriculumId !== overview.curriculum.curriculumId)
    offerSwitch(linked, search);
  else await openGoal(goalId).catch(explainMissing);
}

function explainMissing(error) {
  if (error.code !== "not_found") throw error;
  toast(t("goal_not_shown"));
}

/** A link alone changes nothing: it may be an old one, or somebody else's. */
function offerSwitch(curriculum, search) {
  const follow = async () => {
    await change(api.setCurriculum(curriculum.curriculumId));
    setSearch(search);
    await followChatLink();
  };
  confirmThen("other_curriculum", follow, { values: curriculum });
}

function setSearch(search) {
  history.replaceState(null, "", location.pathname + search + location.hash);
}
