// A lesson through the official TypeScript client, which knows only the server's URL.
// It reads that as JSON from standard input, and prints what happened as JSON.

import { json } from "node:stream/consumers";

import {
  Client,
  StreamableHTTPClientTransport,
  UnauthorizedError,
} from "@modelcontextprotocol/client";

import { takeLesson } from "./lesson.js";

const CALLBACK = "http://127.0.0.1:50123/callback";

const { url, learningSessionId, clientMetadataUrl } = await json(process.stdin);
const kept = {};

/** Presses "Connect". The callback is read from the redirect, and never visited. */
async function consent(address) {
  const page = await fetch(address, { redirect: "manual" });
  if (page.status !== 200) throw new Error(await page.text());
  const form = { method: "POST", body: address.searchParams, redirect: "manual" };
  const answer = await fetch(address.origin + address.pathname, form);
  kept.callback = new URL(answer.headers.get("location"));
}

const authProvider = {
  redirectUrl: CALLBACK,
  clientMetadataUrl,
  clientMetadata: { client_name: "interop", redirect_uris: [CALLBACK] },
  redirectToAuthorization: consent,
};
for (const name of ["ClientInformation", "Tokens", "CodeVerifier", "DiscoveryState"]) {
  authProvider[name[0].toLowerCase() + name.slice(1)] = () => kept[name];
  authProvider[`save${name}`] = (value) => void (kept[name] = value);
}

const newClient = () => new Client({ name: "interop", version: "1" });
const newTransport = () => new StreamableHTTPClientTransport(new URL(url), { authProvider });

const refused = newTransport();
try {
  await newClient().connect(refused);
} catch (error) {
  if (!(error instanceof UnauthorizedError)) throw error;
}
await refused.finishAuth(kept.callback.searchParams);

const client = newClient();
await client.connect(newTransport());
const report = await takeLesson(client, learningSessionId);
await client.close();
console.log(JSON.stringify({ ...report, clientId: kept.ClientInformation.client_id }));
