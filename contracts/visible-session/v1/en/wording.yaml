title: SkillPilot Coach, visible session (English)
about: The actions of the English Custom GPT. Every value that a later turn needs is carried in the visible dialogue.
token: The session token from the start message or from the newest SkillPilot footer, unchanged.
state:
  summary: Load the learning state
  description: Call this first, and at the start of every ordinary turn. It returns the next step, any numbered choice, and the footer that must end your reply. It changes nothing.
choice:
  summary: Apply a numbered choice
  description: Applies the chosen number of the list that the selection code belongs to. Send choiceNumber or, for a scope only, choiceNumbers. A 409 means that the list is out of date, and its body is the current state.
navigation:
  summary: List what can be changed
  description: Returns a numbered choice of curricula, personalization answers, topics (scope) or goals. Use it when the learner asks for a change, or names a topic that the current list lacks. It changes nothing.
activeGoal:
  summary: Start a goal by its ID
  description: Activates a goal whose full ID stands in the dialogue. Goals with unmastered prerequisites are refused. Prefer a numbered choice where there is one.
mastery:
  summary: Save the active goal as mastered
  description: Only after the learner's own work has shown the whole goal in two independent checks or one transfer task; for an exam, only from the pass mark up. Never for a flashcard goal.
recallStart:
  summary: Get flashcards to test
  description: Returns the next cards of the active flashcard goal, without answers. Show every card with its card ID, give no hints, and wait. It changes nothing.
recallAnswer:
  summary: Get a flashcard's answer
  description: Returns one card's expected answer. Call it only after the learner has answered that card or given up.
recallResult:
  summary: Save a flashcard result
  description: Saves whether the learner knew the card. A failed card is locked until the next day. The last passed card masters the goal by itself.
evaluation:
  summary: Get the exam's solution and rubric
  description: Call it only after the learner has handed in their complete work, never to prepare or help. Grade by the rubric without follow-up questions; equivalent methods earn full points.
responses:
  state: The current state.
  cards: The cards to ask.
  answer: The expected answer.
  result: The result is saved.
  evaluation: The solution and the rubric.
  conflict: The call does not fit the state, and nothing was saved. The body is the current state.
  badRequest: The request is not valid, and nothing was saved.
  unauthorized: The action key or the session token is not accepted.
  expired: The session is over. The learner starts again on the SkillPilot page.
  tooLarge: The request is larger than 256 KiB.
  tryLater: Not possible at the moment, and nothing was saved. Try again later.
  failed: An unexpected failure, and nothing was saved.
fields:
  relayFooter: Must be the last line of your reply, unchanged.
  instruction: What to do now. Follow it; do not quote it.
  selectionReference: The selection code of the list that is being answered, unchanged.
  choiceNumber: The one chosen number.
  choiceNumbers: Several numbers, only when the list is a choice of scope. Never together with choiceNumber.
  goalId: The full learning goal ID, unchanged.
  redirect: True only if the learner asked to leave the active goal.
  cardId: The card ID shown with the card.
  passed: True only for an unaided answer that is correct in substance.
  feedback: Leave it out. It is accepted and discarded.
