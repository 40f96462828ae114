# The source of one document per language. `{lang}` becomes the language, and each `words.…` is
# looked up in `<lang>/wording.yaml`. Responses are closed, and gain no field within v1.
openapi: 3.1.0
info:
  title: words.title
  version: 1.0.1
  description: words.about
x-caller-parameters: [chatSessionToken]
x-common-responses:
  "401": { $ref: "#/components/responses/Unauthorized" }
  "410": { $ref: "#/components/responses/SessionExpired" }
  "413": { $ref: "#/components/responses/TooLarge" }
  "429": { $ref: "#/components/responses/TryLater" }
  "500": { $ref: "#/components/responses/Failed" }
  "503": { $ref: "#/components/responses/TryLater" }
# What each cause of a failure becomes. An operation takes the first entry whose status it declares.
x-errors:
  - status: 400
    causes:
      [invalid_input, blank_selection, choice_number_needed, choice_number_unknown, one_choice_only]
  - { status: 401, causes: [invalid_action_key, invalid_chat_session] }
  - { status: 409, causes: [conflict, nothing_to_choose, stale_selection] }
  # Existing GPTs expect a conflict, and with it the current state, wherever the goal is wrong.
  - { status: 409, causes: [unknown_goal, memory_goal_needs_cards], code: conflict }
  - { status: 410, causes: [chat_session_expired] }
  - { status: 413, causes: [payload_too_large] }
  - { status: 500, causes: [internal_error] }
  - { status: 503, causes: [service_unavailable] }

paths:
  /api/ai/{lang}/sessions/{chatSessionToken}/visible/state:
    get:
      <<: &action
        x-openai-isConsequential: false
        security: [{ bearerAuth: [] }]
        parameters:
          - name: chatSessionToken
            in: path
            required: true
            description: words.token
            schema: { type: string, pattern: "^sps_[A-Za-z0-9_-]{43}$" }
      operationId: getVisibleState
      summary: words.state.summary
      description: words.state.description
      responses:
        "200": { $ref: "#/components/responses/VisibleState" }

  /api/ai/{lang}/sessions/{chatSessionToken}/visible/choice:
    post:
      <<: *action
      operationId: applyVisibleChoice
      summary: words.choice.summary
      description: words.choice.description
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/VisibleChoiceRequest" }
      responses:
        "200": { $ref: "#/components/responses/VisibleState" }
        "400": { $ref: "#/components/responses/StateAfterBadRequest" }
        "409": { $ref: "#/components/responses/StateConflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/visible/navigation:
    post:
      <<: *action
      operationId: requestVisibleNavigation
      summary: words.navigation.summary
      description: words.navigation.description
      x-reads-only: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/VisibleNavigationRequest" }
      responses:
        "200": { $ref: "#/components/responses/VisibleState" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "409": { $ref: "#/components/responses/StateConflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/visible/active-goal:
    post:
      <<: *action
      operationId: setVisibleActiveGoal
      summary: words.activeGoal.summary
      description: words.activeGoal.description
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/VisibleActiveGoalRequest" }
      responses:
        "200": { $ref: "#/components/responses/VisibleState" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "409": { $ref: "#/components/responses/StateConflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/visible/mastery:
    post:
      <<: *action
      operationId: setVisibleMastery
      summary: words.mastery.summary
      description: words.mastery.description
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/VisibleMasteryRequest" }
      responses:
        "200": { $ref: "#/components/responses/VisibleState" }
        "400": { $ref: "#/components/responses/StateAfterBadRequest" }
        "409": { $ref: "#/components/responses/StateConflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/visible/verified-recall/start:
    post:
      <<: *action
      operationId: startVisibleVerifiedRecall
      summary: words.recallStart.summary
      description: words.recallStart.description
      x-reads-only: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/VisibleVerifiedRecallStartRequest" }
      responses:
        "200": { $ref: "#/components/responses/VerifiedRecallPrompt" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "409": { $ref: "#/components/responses/StateConflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/visible/verified-recall/answer:
    post:
      <<: *action
      operationId: getVisibleVerifiedRecallAnswer
      summary: words.recallAnswer.summary
      description: words.recallAnswer.description
      x-reads-only: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/VisibleVerifiedRecallAnswerRequest" }
      responses:
        "200": { $ref: "#/components/responses/VerifiedRecallAnswer" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "409": { $ref: "#/components/responses/StateConflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/visible/verified-recall/result:
    post:
      <<: *action
      operationId: recordVisibleVerifiedRecallResult
      summary: words.recallResult.summary
      description: words.recallResult.description
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/VisibleVerifiedRecallResultRequest" }
      responses:
        "200": { $ref: "#/components/responses/VerifiedRecallResult" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "409": { $ref: "#/components/responses/StateConflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/visible/exam/evaluation:
    post:
      <<: *action
      operationId: getVisibleExamEvaluation
      summary: words.evaluation.summary
      description: words.evaluation.description
      x-reads-only: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/VisibleExamEvaluationRequest" }
      responses:
        "200": { $ref: "#/components/responses/ExamEvaluation" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "409": { $ref: "#/components/responses/StateConflict" }

components:
  securitySchemes:
    bearerAuth: { type: http, scheme: bearer }

  responses:
    VisibleState:
      description: words.responses.state
      content:
        application/json:
          schema: { $ref: "#/components/schemas/VisibleCoachStateResponse" }
    VerifiedRecallPrompt:
      description: words.responses.cards
      content:
        application/json:
          schema: { $ref: "#/components/schemas/VisibleVerifiedRecallPromptResponse" }
    VerifiedRecallAnswer:
      description: words.responses.answer
      content:
        application/json:
          schema: { $ref: "#/components/schemas/VisibleVerifiedRecallAnswerResponse" }
    VerifiedRecallResult:
      description: words.responses.result
      content:
        application/json:
          schema: { $ref: "#/components/schemas/VisibleVerifiedRecallResultResponse" }
    ExamEvaluation:
      description: words.responses.evaluation
      content:
        application/json:
          schema: { $ref: "#/components/schemas/VisibleExamEvaluationResponse" }
    StateConflict:
      description: words.responses.conflict
      content:
        application/json:
          schema: { $ref: "#/components/schemas/VisibleCoachStateResponse" }
    StateAfterBadRequest:
      description: words.responses.badRequest
      content:
        application/json:
          schema: { $ref: "#/components/schemas/VisibleCoachStateResponse" }
    SessionExpired:
      description: words.responses.expired
      content:
        application/json:
          schema: { $ref: "#/components/schemas/SessionExpiredResponse" }
    BadRequest:
      description: words.responses.badRequest
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
    Unauthorized:
      description: words.responses.unauthorized
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
    TooLarge:
      description: words.responses.tooLarge
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
    TryLater:
      description: words.responses.tryLater
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
    Failed:
      description: words.responses.failed
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }

  schemas:
    VisibleChoiceRequest:
      type: object
      additionalProperties: false
      required: [selectionReference]
      properties:
        selectionReference: { type: string, description: words.fields.selectionReference }
        choiceNumber: { type: integer, minimum: 1, description: words.fields.choiceNumber }
        choiceNumbers:
          type: array
          description: words.fields.choiceNumbers
          minItems: 1
          uniqueItems: true
          items: { type: integer, minimum: 1 }

    VisibleActiveGoalRequest:
      type: object
      additionalProperties: false
      required: [goalId]
      properties:
        goalId: &goalId
          type: string
          description: words.fields.goalId
          minLength: 1
          maxLength: 160
          pattern: "^[A-Za-z0-9][A-Za-z0-9._:-]{0,159}$"
        redirect: { type: boolean, default: false, description: words.fields.redirect }

    VisibleNavigationRequest:
      type: object
      additionalProperties: false
      required: [target]
      properties:
        target: { type: string, enum: [curriculum, personalization, scope, goal] }

    VisibleMasteryRequest:
      type: object
      additionalProperties: false
      required: [goalId]
      properties:
        goalId: *goalId

    VisibleVerifiedRecallStartRequest:
      type: object
      additionalProperties: false
      required: [goalId]
      properties:
        goalId: *goalId
        batchSize: { type: integer, minimum: 1, maximum: 20, default: 10 }

    VisibleVerifiedRecallAnswerRequest:
      type: object
      additionalProperties: false
      required: [goalId, cardId]
      properties:
        goalId: *goalId
        cardId: { type: string, description: words.fields.cardId }

    VisibleVerifiedRecallResultRequest:
      type: object
      additionalProperties: false
      required: [goalId, cardId, passed]
      properties:
        goalId: *goalId
        cardId: { type: string, description: words.fields.cardId }
        passed: { type: boolean, description: words.fields.passed }
        feedback: { type: string, description: words.fields.feedback }

    VisibleExamEvaluationRequest:
      type: object
      additionalProperties: false
      required: [goalId]
      properties:
        goalId: *goalId

    VisibleCoachStateResponse:
      type: object
      additionalProperties: false
      required:
        - relayFooter
        - learningState
        - requiredAction
        - interactionMode
        - resources
        - progress
        - completion
        - allowedActions
        - instruction
      properties:
        relayFooter: { type: string, description: words.fields.relayFooter }
        learningState: { type: string }
        requiredAction: { type: string }
        interactionMode:
          type: string
          enum: [selection, chat, cockpit, exam, verifiedRecall, complete]
        curriculum: { $ref: "#/components/schemas/CurriculumSummary" }
        activeGoal: { $ref: "#/components/schemas/PublicActiveGoal" }
        resources:
          type: array
          items: { $ref: "#/components/schemas/VisibleResource" }
        selection: { $ref: "#/components/schemas/VisibleSelection" }
        progress: { $ref: "#/components/schemas/VisibleProgress" }
        completion: { $ref: "#/components/schemas/VisibleCompletion" }
        allowedActions:
          type: array
          items:
            type: string
            enum:
              - getVisibleState
              - applyVisibleChoice
              - requestVisibleNavigation
              - setVisibleActiveGoal
              - setVisibleMastery
              - startVisibleVerifiedRecall
              - getVisibleVerifiedRecallAnswer
              - recordVisibleVerifiedRecallResult
              - getVisibleExamEvaluation
        instruction: { type: string, description: words.fields.instruction }

    CurriculumSummary:
      type: object
      additionalProperties: false
      properties:
        title: { type: string }
        subject: { type: string }

    PublicActiveGoal:
      type: object
      additionalProperties: false
      required: [goalId, title, description, nodeKind, cockpitUrl]
      properties:
        goalId: *goalId
        title: { type: string }
        description: { type: string }
        nodeKind: { type: string, enum: [tutor, memory, exam] }
        cockpitUrl: { type: string, format: uri }
        examData: { $ref: "#/components/schemas/VisibleExamPresentation" }

    VisibleSelection:
      type: object
      additionalProperties: false
      required: [selectionReference, question, options]
      properties:
        selectionReference: { type: string }
        question: { type: string }
        options:
          type: array
          items: { $ref: "#/components/schemas/VisibleChoiceOption" }

    VisibleChoiceOption:
      type: object
      additionalProperties: false
      required: [choiceNumber, label]
      properties:
        choiceNumber: { type: integer, minimum: 1 }
        label: { type: string }
        description: { type: string }
        goalId: *goalId

    VisibleProgress:
      type: object
      additionalProperties: false
      required: [masteredAtomic, totalAtomic, scopeCompleted]
      properties:
        masteredAtomic: { type: integer, minimum: 0 }
        totalAtomic: { type: integer, minimum: 0 }
        personalized: { $ref: "#/components/schemas/GoalProgress" }
        scope: { $ref: "#/components/schemas/GoalProgress" }
        scopeCompleted: { type: boolean }

    GoalProgress:
      type: object
      additionalProperties: false
      required: [masteredAtomic, totalAtomic]
      properties:
        masteredAtomic: { type: integer, minimum: 0 }
        totalAtomic: { type: integer, minimum: 0 }

    VisibleCompletion:
      type: object
      additionalProperties: false
      required: [scopeComplete, curriculumComplete]
      properties:
        scopeComplete: { type: boolean }
        curriculumComplete: { type: boolean }

    VisibleResource:
      type: object
      additionalProperties: false
      required: [type, title, url, requiresCockpit]
      properties:
        type: { type: string }
        title: { type: string }
        url: { type: string, format: uri }
        resourceType: { type: string }
        provider: { type: string }
        altText: { type: string }
        requiresCockpit: { type: boolean }

    VisibleExamPresentation:
      type: object
      additionalProperties: false
      required: [taskContent, hasImage]
      properties:
        taskContent: { type: string }
        maxPoints: { type: number, minimum: 0 }
        hasImage: { type: boolean }

    VisibleExamScoring:
      type: object
      additionalProperties: false
      required: [maxPoints, passingPoints, steps]
      properties:
        maxPoints: { type: number, minimum: 0 }
        passingPoints: { type: number, minimum: 0 }
        steps:
          type: array
          items: { $ref: "#/components/schemas/VisibleExamScoringStep" }

    VisibleExamScoringStep:
      type: object
      additionalProperties: false
      required: [id, points, description]
      properties:
        id: { type: string }
        points: { type: number, minimum: 0 }
        description: { type: string }

    VisibleExamEvaluationResponse:
      type: object
      additionalProperties: false
      required: [relayFooter, goalId, solutionContent, scoring, instruction]
      properties:
        relayFooter: { type: string, description: words.fields.relayFooter }
        goalId: *goalId
        solutionContent: { type: string }
        scoring: { $ref: "#/components/schemas/VisibleExamScoring" }
        instruction: { type: string, description: words.fields.instruction }

    VisibleVerifiedRecallCard:
      type: object
      additionalProperties: false
      required: [cardId, prompt]
      properties:
        cardId: { type: string }
        prompt: { type: string }
        category: { type: string }

    VisibleVerifiedRecallState:
      type: object
      additionalProperties: false
      required:
        - status
        - goalId
        - totalCards
        - verifiedCards
        - pendingCards
        - eligibleCards
        - blockedCards
        - batchSize
        - cards
      properties:
        status: { type: string, enum: [ready, waiting, complete] }
        goalId: *goalId
        goalTitle: { type: string }
        totalCards: { type: integer, minimum: 0 }
        verifiedCards: { type: integer, minimum: 0 }
        pendingCards: { type: integer, minimum: 0 }
        eligibleCards: { type: integer, minimum: 0 }
        blockedCards: { type: integer, minimum: 0 }
        nextEligibleAt: { type: string, format: date-time }
        batchSize: { type: integer, minimum: 0, maximum: 20 }
        cards:
          type: array
          items: { $ref: "#/components/schemas/VisibleVerifiedRecallCard" }

    VisibleVerifiedRecallPromptResponse:
      type: object
      additionalProperties: false
      required:
        - relayFooter
        - status
        - instruction
        - goalId
        - totalCards
        - verifiedCards
        - pendingCards
        - eligibleCards
        - blockedCards
        - batchSize
        - cards
      properties:
        relayFooter: { type: string, description: words.fields.relayFooter }
        status: { type: string, enum: [ready, waiting, complete] }
        instruction: { type: string, description: words.fields.instruction }
        goalId: *goalId
        goalTitle: { type: string }
        totalCards: { type: integer, minimum: 0 }
        verifiedCards: { type: integer, minimum: 0 }
        pendingCards: { type: integer, minimum: 0 }
        eligibleCards: { type: integer, minimum: 0 }
        blockedCards: { type: integer, minimum: 0 }
        nextEligibleAt: { type: string, format: date-time }
        batchSize: { type: integer, minimum: 0, maximum: 20 }
        cards:
          type: array
          items: { $ref: "#/components/schemas/VisibleVerifiedRecallCard" }

    VisibleVerifiedRecallAnswerResponse:
      type: object
      additionalProperties: false
      required: [relayFooter, instruction, goalId, cardId, prompt, expectedAnswer]
      properties:
        relayFooter: { type: string, description: words.fields.relayFooter }
        instruction: { type: string, description: words.fields.instruction }
        goalId: *goalId
        cardId: { type: string }
        prompt: { type: string }
        expectedAnswer: { type: string }
        category: { type: string }

    VisibleVerifiedRecallResultResponse:
      type: object
      additionalProperties: false
      required:
        - relayFooter
        - savedCardId
        - passed
        - verifiedCards
        - pendingCards
        - masterySaved
        - instruction
      properties:
        relayFooter: { type: string, description: words.fields.relayFooter }
        savedCardId: { type: string }
        passed: { type: boolean }
        verifiedCards: { type: integer, minimum: 0 }
        pendingCards: { type: integer, minimum: 0 }
        masterySaved: { type: boolean }
        masteryGoalId: *goalId
        instruction: { type: string, description: words.fields.instruction }
        next: { $ref: "#/components/schemas/VisibleVerifiedRecallState" }

    ErrorResponse:
      type: object
      properties:
        error: { type: string }
        message: { type: string }

    SessionExpiredResponse:
      type: object
      additionalProperties: false
      required: [error, message, recovery]
      properties:
        error: { type: string, enum: [chat_session_expired] }
        message: { type: string }
        recovery: { type: string }
