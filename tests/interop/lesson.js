// A lesson on any connected client: setup, goals, verified recall and an exam.

const MAX_STEPS = 100;

async function setUp(call) {
  const { options } = await call("get_skillpilot_navigation", { target: "curriculum" });
  let context = await call("set_skillpilot_curriculum", { curriculumId: options[0].id });
  for (let step = 0; context.requiredAction === "setPersonalization"; step++) {
    if (step > MAX_STEPS) throw new Error("The setup does not end.");
    const ending = context.options.find((option) => option.action === "COMPLETE_GROUP");
    const optionId = (ending ?? context.options[0]).id;
    context = await call("set_skillpilot_personalization", { optionId });
  }
  await call("set_skillpilot_scope", { goalIds: [context.options[0].id] });
}

async function recall(call, goalId) {
  const { cards } = await call("start_skillpilot_verified_recall", { goalId, batchSize: 20 });
  for (const { cardId } of cards) {
    await call("get_skillpilot_verified_recall_answer", { goalId, cardId });
    await call("record_skillpilot_verified_recall_result", { goalId, cardId, passed: true });
  }
}

async function workOn(call, { goalId, nodeKind }) {
  await call("set_skillpilot_active_goal", { goalId });
  if (nodeKind === "memory") return recall(call, goalId);
  if (nodeKind === "exam") await call("get_skillpilot_exam_evaluation", { goalId });
  return call("set_skillpilot_mastery", { goalId });
}

async function learn(call, goals) {
  const mastered = [];
  const kinds = new Set();
  while (goals ? mastered.length < goals : !(kinds.has("memory") && kinds.has("exam"))) {
    const { frontier } = await call("get_skillpilot_context");
    if (!frontier.length || mastered.length > MAX_STEPS) throw new Error("The lesson is stuck.");
    const goal = frontier.find((each) => !kinds.has(each.nodeKind)) ?? frontier[0];
    await workOn(call, goal);
    mastered.push(goal.goalId);
    kinds.add(goal.nodeKind);
  }
  return mastered;
}

/**
 * Returns what happened. Over stdio there is no session. Unless a number of goals is given,
 * the lesson lasts until a deck and an exam are done.
 */
export async function takeLesson(client, learningSessionId, goals) {
  const session = learningSessionId ? { learningSessionId } : {};
  const called = new Set();

  async function call(name, input) {
    const result = await client.callTool({ name, arguments: { ...session, ...input } });
    if (result.isError) throw new Error(`${name}: ${result.content[0].text}`);
    called.add(name);
    return result.structuredContent;
  }

  // Once it has listed the tools, the client holds each result against its output schema.
  const { tools } = await client.listTools();
  await setUp(call);
  const mastered = await learn(call, goals);
  return {
    protocolVersion: client.getNegotiatedProtocolVersion(),
    listed: tools.filter((tool) => !tool._meta?.ui?.visibility).map((tool) => tool.name),
    called: [...called],
    mastered,
  };
}
