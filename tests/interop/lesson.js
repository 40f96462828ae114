// A lesson through the official TypeScript client: setup, goals, verified recall and an exam.
// It reads its connection as JSON from standard input, and prints what happened as JSON.

import { json } from "node:stream/consumers";

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const MOST_STEPS = 100;

const { url, token, learningSessionId, mode } = await json(process.stdin);
const client = new Client({ name: "interop", version: "1" }, { versionNegotiation: { mode } });
const called = new Set();

function send(name, input) {
  return client.callTool({ name, arguments: { learningSessionId, ...input } });
}

async function call(name, input) {
  const result = await send(name, input);
  if (result.isError) throw new Error(`${name}: ${result.content[0].text}`);
  called.add(name);
  return result.structuredContent;
}

async function setUp() {
  const { options } = await call("get_skillpilot_navigation", { target: "curriculum" });
  let context = await call("set_skillpilot_curriculum", { curriculumId: options[0].id });
  for (let step = 0; context.requiredAction === "setPersonalization"; step++) {
    if (step > MOST_STEPS) throw new Error("The setup does not end.");
    const ending = context.options.find((option) => option.action === "COMPLETE_GROUP");
    const optionId = (ending ?? context.options[0]).id;
    context = await call("set_skillpilot_personalization", { optionId });
  }
  await call("set_skillpilot_scope", { goalIds: [context.options[0].id] });
}

async function recall(goalId) {
  const { cards } = await call("start_skillpilot_verified_recall", { goalId, batchSize: 20 });
  for (const { cardId } of cards) {
    await call("get_skillpilot_verified_recall_answer", { goalId, cardId });
    await call("record_skillpilot_verified_recall_result", { goalId, cardId, passed: true });
  }
}

async function workOn({ goalId, nodeKind }) {
  await call("set_skillpilot_active_goal", { goalId });
  if (nodeKind === "memory") return recall(goalId);
  if (nodeKind === "exam") await call("get_skillpilot_exam_evaluation", { goalId });
  return call("set_skillpilot_mastery", { goalId });
}

async function learn() {
  const mastered = [];
  const kinds = new Set();
  while (!(kinds.has("memory") && kinds.has("exam"))) {
    const { frontier } = await call("get_skillpilot_context");
    if (!frontier.length || mastered.length > MOST_STEPS) throw new Error("The lesson is stuck.");
    const goal = frontier.find((each) => !kinds.has(each.nodeKind)) ?? frontier[0];
    await workOn(goal);
    mastered.push(goal.goalId);
    kinds.add(goal.nodeKind);
  }
  return mastered;
}

const requestInit = { headers: { Authorization: `Bearer ${token}` } };
await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
// Once it has listed the tools, the client holds each result against its output schema.
const { tools } = await client.listTools();
await setUp();
const mastered = await learn();
const report = {
  protocolVersion: client.getNegotiatedProtocolVersion(),
  listed: tools.map((tool) => tool.name),
  called: [...called],
  mastered,
  refusal: await send("get_skillpilot_context", { learningSessionId: "none" }),
};
await client.close();
console.log(JSON.stringify(report));
