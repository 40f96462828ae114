// A client of one contract. requests.js describes how each request travels, and its options.
// A reply is also dropped if the login has changed since the request.

import { currentId } from "./identity.js";
import { request, withRetryKey } from "./requests.js";
import { language } from "./texts.js";

/** The reply is wanted even after the user has gone to another screen. */
export const LASTING = { lasting: true };
/** The reply is wanted even after the login has changed. */
export const OF_ANYONE = { lasting: true, isWanted: () => true };

/** `send` takes a body as it is, and `call` turns it into JSON. */
export function clientOf(base) {
  const send = (method, path, { query, ...options } = {}) => {
    const url = `${base}/${path}?${new URLSearchParams(query ?? { lang: language() })}`;
    const login = currentId();
    return request(method, url, { isWanted: () => currentId() === login, ...options });
  };
  const call = (method, path, { body, ...options } = {}) =>
    send(method, path, { body: JSON.stringify(body), ...options });
  return { send, call };
}

/**
 * For a write that must not count twice. All tries of one `action` get the same key:
 * `retried(["rate", cardId, dueAt], (requestId) => mine("POST", "/practice", { requestId, … }))`.
 */
export const retried = (action, send) => withRetryKey([currentId(), action], send);
