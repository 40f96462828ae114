// A lesson through the official TypeScript client, which is handed an access token.
// It reads its connection as JSON from standard input, and prints what happened as JSON.

import { json } from "node:stream/consumers";

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

import { takeLesson } from "./lesson.js";

const { url, token, learningSessionId, mode } = await json(process.stdin);
const client = new Client({ name: "interop", version: "1" }, { versionNegotiation: { mode } });
const requestInit = { headers: { Authorization: `Bearer ${token}` } };
await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
const report = await takeLesson(client, learningSessionId);
const refusal = await client.callTool({
  name: "get_skillpilot_context",
  arguments: { learningSessionId: "none" },
});
await client.close();
console.log(JSON.stringify({ ...report, refusal }));
