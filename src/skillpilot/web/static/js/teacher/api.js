// Calls the classroom contract.

import { OPERATIONS } from "../operations/classroom.js";
import { clientOf } from "../shared/client.js";

/** @type {Client<Classroom.operations>} */
export const call = clientOf(OPERATIONS);
