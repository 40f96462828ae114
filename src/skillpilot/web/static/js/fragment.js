// Secrets that arrive in the address's fragment, which no server sees.

/** Takes it out of the address, where a bookmark or the Back button would keep it. */
export function takeFromFragment(name) {
  const secret = new URLSearchParams(location.hash.slice(1)).get(name);
  if (secret !== null) history.replaceState(null, "", location.pathname + location.search);
  return secret;
}
