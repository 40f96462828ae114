// The requests about a pupil's classes. Each is harmless when it is repeated.

import { LASTING } from "../shared/client.js";
import { currentId } from "../shared/identity.js";
import { ask, call, mine } from "./api.js";

export const classes = {
  list: () => ask("/classes", {}, LASTING),
  preview: (joinCode) =>
    currentId()
      ? mine("POST", "/classes/preview", { joinCode }, LASTING)
      : call("POST", "classes/preview", { body: { joinCode }, ...LASTING }),
  join: (joining) => mine("POST", "/classes/join", joining),
  /** Creates the key and joins with it. The caller logs in only after both have worked. */
  async joinAsNew(newId, joining) {
    await call("POST", "learners", { body: { newId } });
    // Even a pupil who has left the screen needs this reply, or they would lose the new key.
    return call("POST", "me/classes/join", { body: joining, bearer: newId, ...LASTING });
  },
  setNickname: (classId, nickname) => mine("PUT", "/classes/nickname", { classId, nickname }),
  switchCourse: (classId) => mine("POST", "/classes/course", { classId }),
  leave: (classId) => mine("POST", "/classes/leave", { classId }),
};
