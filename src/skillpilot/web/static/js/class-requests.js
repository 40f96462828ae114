// The requests about a pupil's classes. Each is harmless when it is repeated.

import { ask, mine } from "./api.js";
import { clientOf, LASTING } from "./client.js";
import { currentId } from "./identity.js";

const { call } = clientOf("/api/ui");

export const classes = {
  list: () => ask("/classes", {}, LASTING),
  preview: (joinCode) =>
    currentId()
      ? mine("POST", "/classes/preview", { joinCode }, LASTING)
      : call("POST", "classes/preview", { body: { joinCode }, ...LASTING }),
  join: (joining) => mine("POST", "/classes/join", joining),
  /** The key is no login until it has joined. */
  async joinAsNew(newId, joining) {
    await call("POST", "learners", { body: { newId } });
    // Lasting, since the pupil must get a key that is in the class.
    return call("POST", "me/classes/join", { body: joining, bearer: newId, ...LASTING });
  },
  setNickname: (classId, nickname) => mine("PUT", "/classes/nickname", { classId, nickname }),
  switchCourse: (classId) => mine("POST", "/classes/course", { classId }),
  leave: (classId) => mine("POST", "/classes/leave", { classId }),
};
