// A lesson through the official TypeScript client, which starts the server itself, twice.
// It reads the command as JSON from standard input, and prints what happened as JSON.

import { json } from "node:stream/consumers";

import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

import { takeLesson } from "./lesson.js";

const { server, mode, goals } = await json(process.stdin);

async function inNewProcess(work) {
  const client = new Client({ name: "interop", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(new StdioClientTransport(server));
  try {
    return await work(client);
  } finally {
    await client.close();
  }
}

const report = await inNewProcess((client) => takeLesson(client, null, goals));
const later = await inNewProcess((client) => client.callTool({ name: "get_skillpilot_context" }));
console.log(JSON.stringify({ ...report, progress: later.structuredContent.progress }));
