// The requests about goals. Each write names the curriculum that the learner was looking at.

import { LASTING } from "../shared/client.js";
import { ask, mine } from "./api.js";

export const goals = {
  detail: (goalId, options) => ask("/goal", { goalId, omit: "waitsFor" }, options),
  // A list keeps its rows while another screen is shown, so its replies are always wanted.
  list: (listing) => mine("POST", "/goals/list", listing, LASTING),
  search: (search) => mine("POST", "/goals/search", search, LASTING),
  activate: (curriculumId, goalId) => mine("PUT", "/active-goal", { curriculumId, goalId }),
  undoMastery: (curriculumId, goalId) => mine("POST", "/mastery/undo", { curriculumId, goalId }),
  setScope: (curriculumId, goalIds) => mine("PUT", "/scope", { curriculumId, goalIds }),
  /** For the next chat: a goal to learn or, with a `purpose`, a check, review or placement. */
  takeUp: ({ curriculumId, goalId, purpose }) =>
    mine("PUT", purpose ? "/detour" : "/active-goal", { curriculumId, goalId, purpose }),
  endDetour: (curriculumId, goalId) => mine("POST", "/detour/end", { curriculumId, goalId }),
  assume: (curriculumId, goalId) => mine("POST", "/assumptions", { curriculumId, goalId }),
  takeBack: (curriculumId, goalId) => mine("POST", "/assumptions/undo", { curriculumId, goalId }),
  undoPlacement: (curriculumId, placementId) =>
    mine("POST", "/placements/undo", { curriculumId, placementId }),
  setDeadline: (curriculumId, goalIds, dueOn) =>
    mine("PUT", "/deadline", { curriculumId, goalIds, dueOn }),
  removeDeadline: (curriculumId, goalIds) =>
    mine("POST", "/deadline/remove", { curriculumId, goalIds }),
};
