// Calls the classroom contract.

import { OPERATIONS } from "../operations/classroom.js";
import { clientOf } from "../shared/client.js";

/** For a request that carries files. */
export const UPLOAD = { seconds: 600 };

/** @type {Client<Classroom.operations>} */
export const call = clientOf(OPERATIONS);

/** The retry of a deletion finds nothing. @param {Problem} error */
export function unlessGone(error) {
  if (error.code !== "not_found") throw error;
}
