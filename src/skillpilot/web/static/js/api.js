// The client of the cockpit contract.

import { currentId } from "./identity.js";
import { language, t } from "./texts.js";

/** A failure whose message is meant for the learner. */
export class Problem extends Error {
  constructor(message, code, id) {
    super(message);
    this.code = code;
    /** The ID with which the request was made. */
    this.id = id;
  }
}

async function send(method, path, { body, query, id } = {}) {
  const url = `/api/ui/${path}?${new URLSearchParams(query ?? { lang: language() })}`;
  const headers = {
    "Content-Type": "application/json",
    ...(id && { Authorization: `Bearer ${id}` }),
  };
  const response = await fetch(url, { method, headers, body }).catch(() => null);
  if (response?.ok) return response;
  const problem = await response?.json().catch(() => null);
  if (problem?.message) throw new Problem(problem.message, problem.error, id);
  throw new Problem(t(response?.status === 413 ? "import_too_large" : "offline"));
}

async function call(method, path, { body, ...options } = {}) {
  return (await send(method, path, { body: JSON.stringify(body), ...options })).json();
}

export const mine = (method, path, body) => call(method, `me${path}`, { body, id: currentId() });
export const byId = (method, path, body) =>
  call(method, `learners/${currentId()}/${path}`, { body, id: currentId() });
export const ask = (path, query) =>
  call("GET", `me${path}`, { query: { ...query, lang: language() }, id: currentId() });

export const api = {
  site: (languages) => call("GET", "site", { query: { lang: languages.join() } }),
  curricula: () => call("GET", "curricula"),
  createLearner: () => call("POST", "learners"),
  logInOwner: (ticket) => call("POST", "owner/login", { body: { ticket } }),
  openCockpit: (link) => call("POST", "owner/open", { body: link }),
  overview: (id = currentId()) => call("GET", "me", { id }),
  map: () => mine("GET", "/map"),
  history: () => mine("GET", "/history"),
  goal: (goalId) => ask("/goal", { goalId }),
  setCurriculum: (curriculumId) => byId("PUT", "curriculum", { curriculumId }),
  personalize: (optionId) => mine("POST", "/personalization", { optionId }),
  resetPersonalization: () => mine("POST", "/personalization/reset"),
  setScope: (goalIds) => mine("PUT", "/scope", { goalIds }),
  activate: (goalId) => mine("PUT", "/active-goal", { goalId }),
  undoMastery: (goalId) => mine("POST", "/mastery/undo", { goalId }),
  practice: (goalId) => ask("/practice", { goalId }),
  rate: (goalId, cardId, rating) => mine("POST", "/practice", { goalId, cardId, rating }),
  launch: (provider, request) =>
    provider === "open"
      ? mine("POST", "/open/v1/launch", request)
      : byId("POST", `${provider}/v1/launch`, request),
  startVisibleChat: (request) => byId("POST", "visible-chat-start", request),
  startChatWithCode: (request) => byId("POST", "chat-start", request),
  account: () => mine("GET", "/account"),
  revoke: (handle) => mine("POST", "/sessions/revoke", { handle }),
  replaceId: () => mine("POST", "/id/replace"),
  deleteLearner: () => mine("DELETE", ""),
  exportFile: async () => (await send("GET", "me/export", { id: currentId() })).blob(),
  importText: async (body) => (await send("POST", "me/import", { body, id: currentId() })).json(),
};
