// The address's fragment, which no server sees. It names a screen, or brings a secret.

/**
 * Takes a secret out of the address, where a bookmark or the Back button would keep it.
 * @param {string} name
 */
export function takeFromFragment(name) {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name);
  if (secret !== null) history.replaceState(null, "", location.pathname + location.search);
  return secret;
}

/** The query after the screen's name, as in `#practice?goal=…`. */
export function screenQuery() {
  return new URLSearchParams(location.hash.split("?")[1]);
}
