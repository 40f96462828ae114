// Calls the classroom contract.

import { OPERATIONS } from "../operations/classroom.js";
import { clientOf } from "../shared/client.js";

export { unlessGone } from "../shared/requests.js";

/** @type {Client<Classroom.operations>} */
export const call = clientOf(OPERATIONS);
