// What a chat's link names in the address: `/?l=<curriculum>&goal=<goal>`.

export function linkedGoal() {
  return new URLSearchParams(location.search).get("goal") || undefined;
}

export function linkedCurriculum() {
  return new URLSearchParams(location.search).get("l") || undefined;
}
