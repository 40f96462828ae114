title: SkillPilot Coach, start code (English)
about: The actions of the English Custom GPT that is started with a one-time code. The session token stays out of the dialogue.
token: The chatSessionToken that redeeming the start code returned, unchanged. Never show it.
redeem:
  summary: Redeem a start code
  description: Call this at once when a message holds a start code. It works once, within five minutes, and returns the session token, a greeting and the state.
state:
  summary: Load the learning state
  description: Returns the next step and its options. Call it after a long dialogue, a conflict or any doubt. It changes nothing.
curriculum:
  summary: Choose the curriculum
  description: Selects one of the offered curricula. Switching keeps all progress and ends the active goal.
personalization:
  summary: Answer setup questions
  description: Applies all given answers together, or none. Earlier answers stay unless they are replaced, and optional questions that are left out count as skipped.
scope:
  summary: Set the topics to learn
  description: Replaces the scope with these goals and all that they contain. An active goal outside it ends.
activeGoal:
  summary: Start a goal
  description: Activates a goal of the frontier. Teach a goal only after this call has confirmed it.
mastery:
  summary: Save the active goal as mastered
  description: Only after the learner's own work has shown the whole goal in two independent checks or one transfer task; for an exam, only from the pass mark up. Never for a flashcard goal.
recallStart:
  summary: Get flashcards to test
  description: Returns the next cards of the active flashcard goal, without answers. Send batchSize 10 unless the learner names a number. It changes nothing.
recallAnswer:
  summary: Get a flashcard's answer
  description: Returns one card's expected answer. Call it only after the learner has answered that card or given up.
recallResult:
  summary: Save a flashcard result
  description: Saves whether the learner knew the card. A failed card is locked until the next day. The last passed card masters the goal by itself.
evaluation:
  summary: Get the exam's solution and rubric
  description: Call it only after the learner has handed in their complete work, never to prepare or help. Grade by the rubric without follow-up questions; equivalent methods earn full points.
landscapes:
  summary: List the curricula
  description: Use it when the learner wants to switch to another curriculum.
responses:
  redeemed: The session has begun.
  state: The current state.
  masterySaved: The mastery is saved.
  cards: The cards to ask.
  answer: The expected answer.
  result: The result is saved.
  evaluation: The solution and the rubric.
  landscapes: The curricula.
  conflict: The call does not fit the state, or was already made. Nothing was saved.
  notFound: The start code, curriculum or goal is unknown.
  codeExpired: The start code is older than five minutes.
  badRequest: The request is not valid, and nothing was saved.
  unauthorized: The action key or the session token is not accepted. The error chat_session_expired means that the learner must start again.
  tooLarge: The request is larger than 256 KiB.
  tryLater: Not possible at the moment, and nothing was saved. Try again later.
  failed: An unexpected failure, and nothing was saved.
fields:
  startCode: As the learner gave it, such as SP-7KQ9-M2PA.
  assistantMessage: Markdown to begin your reply with, unchanged.
  skillpilotId: Null in a chat session.
  instruction: What to do now. Follow it; do not quote it.
  personalizationIds: Ids of chosen answers, such as subjects, from goalOptions or openQuestions.
  filters: Ids of chosen courses or other filters. They apply to the subjects named in goalIds, or else to the current question.
  config: Settings by landscape id. Use it to deselect a subject.
  goalId: The goal's id, unchanged.
  activeGoalId: The active goal's id. It may be left out.
  masteryMap: An older way to name the goal. Send goalId instead.
  redirect: True only if the learner asked to leave the active goal.
  retest: Has no effect.
  passed: True only for an unaided answer that is correct in substance.
  feedback: Leave it out. It is accepted and discarded.
  examData: Never sent. Read examTask.
  solutionContent: One correct solution, to grade against.
  changeableQuestions: Settled or optional questions, with the ids that setPersonalization takes to change or clear them.
