// Small values that outlast a run of the coach on a learner's own computer. Each run has a host
// name of its own there, and so its own storage, but all of them share a domain's cookies.

const DOMAIN = "skillpilot.localhost";
const YEAR = 365 * 24 * 3600;
const isOfARun = location.hostname.endsWith(`.${DOMAIN}`);

/** @param {string} name @param {string} value */
export function remember(name, value) {
  const where = `Domain=${DOMAIN}; Path=/; SameSite=Lax`;
  if (isOfARun) document.cookie = `${name}=${encodeURIComponent(value)}; Max-Age=${YEAR}; ${where}`;
  else localStorage.setItem(name, value);
}

/** @param {string} name */
export function remembered(name) {
  if (!isOfARun) return localStorage.getItem(name);
  return new URLSearchParams(document.cookie.replaceAll("; ", "&")).get(name);
}
