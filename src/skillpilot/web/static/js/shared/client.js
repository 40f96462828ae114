// A client of one contract. requests.js describes how each request travels, and its options.
// A reply is also dropped if the login has changed since the request.

import { currentKey } from "./identity.js";
import { request, withRetryKey } from "./requests.js";
import { language } from "./texts.js";

/** The reply is wanted even after the user has gone to another screen. */
export const LASTING = { lasting: true };
/** The reply is wanted even after the login has changed. */
export const OF_ANYONE = { lasting: true, isWanted: () => true };

/**
 * Gives `call(operationId, { ...parameters, body }, options)`. An operation gets the language, the
 * login's key and those `defaults` that it declares, unless the call gives its own.
 *
 * @template Operations
 * @param {Record<keyof Operations, Route>} routes
 * @param {() => Record<string, string>} [defaults]
 * @returns {Client<Operations>}
 */
export function clientOf(routes, defaults) {
  return (id, input, options) => {
    const { body, ...given } = /** @type {{ body?: object }} */ (input ?? {});
    const values = { lang: language(), ...defaults?.(), ...given };
    const [route, login] = [routes[id], currentKey()];
    return request(route.method, urlOf(route, values), {
      body: body instanceof ArrayBuffer ? body : JSON.stringify(body),
      bearer: route.needsKey ? login : undefined,
      isWanted: () => currentKey() === login,
      ...options,
    });
  };
}

/**
 * Every request names the language, which its error message is in.
 *
 * @param {Route} route @param {Record<string, string>} values
 */
function urlOf({ path, query = [] }, values) {
  const given = [...new Set([...query, "lang"])].filter((name) => values[name]);
  const search = new URLSearchParams(given.map((name) => [name, values[name]]));
  return `${path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name]))}?${search}`;
}

/**
 * For a write that must not count twice. All tries of one `action` get the same key:
 * `retried("create", (newId) => call("createLearner", { body: { newId } }))`.
 *
 * @type {typeof withRetryKey}
 */
export const retried = (action, send) => withRetryKey([currentKey(), action], send);
