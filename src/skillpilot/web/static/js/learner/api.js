// The requests of the cockpit contract.

import { clientOf, LASTING, OF_ANYONE, retried } from "../shared/client.js";
import { currentId } from "../shared/identity.js";
import { language } from "../shared/texts.js";

const LARGE = { lasting: true, seconds: 900 };
const { send, call } = clientOf("/api/ui");

export { call };
/** A request of the logged-in learner, to a route under `/me`. */
export const mine = (method, path, body, options) =>
  call(method, `me${path}`, { body, bearer: currentId(), ...options });
/** For the older routes, which take the key in their path. */
const byId = (method, path, body, options) =>
  call(method, `learners/${currentId()}/${path}`, { body, ...options });
/** A GET under `/me`. */
export const ask = (path, query, options) =>
  mine("GET", path, undefined, { query: { ...query, lang: language() }, ...options });

export const api = {
  site: (languages) => call("GET", "site", { query: { lang: languages.join() }, ...OF_ANYONE }),
  curricula: (lang, bearer) => call("GET", "curricula", { query: { lang }, bearer, ...OF_ANYONE }),
  createLearner: () => retried("create", (newId) => call("POST", "learners", { body: { newId } })),
  tryKey: (bearer) => call("GET", "me/account", { bearer, isWanted: () => true }),
  logInOwner: (ticket) => call("POST", "owner/login", { body: { ticket }, ...OF_ANYONE }),
  openCockpit: (link) => call("POST", "owner/open", { body: link, ...OF_ANYONE }),
  overview: () => ask("", {}, LASTING),
  areas: () => ask("/areas", {}, LASTING),
  history: () => ask("/history", {}, LASTING),
  setCurriculum: (curriculumId) => byId("PUT", "curriculum", { curriculumId }),
  launch: (provider, request) =>
    provider === "open"
      ? mine("POST", "/open/v1/launch", request)
      : byId("POST", `${provider}/v1/launch`, request),
  startVisibleChat: (request) => byId("POST", "visible-chat-start", request),
  startChatWithCode: (request) => byId("POST", "chat-start", request),
  account: () => ask("/account", {}, LASTING),
  revoke: (handle) => mine("POST", "/sessions/revoke", { handle }),
  endChats: (requestIds) => call("POST", "chats/end", { body: { requestIds }, ...OF_ANYONE }),
  replaceId: (newId) => mine("POST", "/id/replace", { newId }, LASTING),
  deleteLearner: () => mine("DELETE", "", undefined, { ...LARGE, ...OF_ANYONE }),
  exportFile: () => ask("/export/v3", {}, { as: "blob", ...LARGE }),
  importFile: (body, course) => {
    const query = { course, lang: language() };
    return send("POST", "me/import", { body, query, bearer: currentId(), ...LARGE });
  },
};

export const previewSetup = (body) => mine("POST", "/setup/preview", body);
export const saveSetup = (draft, goalIds) => mine("PUT", "/setup", { ...draft.shown, goalIds });
