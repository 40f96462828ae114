// What the address names. A chat's link is `/?l=<curriculum>&goal=<goal>`.

/** @param {string} screen @param {string} goal @param {Record<string, string>} [more] */
export function addressOf(screen, goal, more) {
  return `#${screen}?${new URLSearchParams({ goal, ...more })}`;
}

export function linkedGoal() {
  return new URLSearchParams(location.search).get("goal") || undefined;
}

export function linkedCurriculum() {
  return new URLSearchParams(location.search).get("l") || undefined;
}
