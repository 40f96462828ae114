# The source of one document per language. `{lang}` becomes the language, and each `words.…` is
# looked up in `<lang>/wording.yaml`. Requests are closed; responses may gain fields and vocabulary.
openapi: 3.1.0
info:
  title: words.title
  version: 1.1.0
  description: words.about
x-caller-parameters: [chatSessionToken]
x-common-responses:
  "400": { $ref: "#/components/responses/BadRequest" }
  "401": { $ref: "#/components/responses/Unauthorized" }
  "413": { $ref: "#/components/responses/TooLarge" }
  "429": { $ref: "#/components/responses/TryLater" }
  "500": { $ref: "#/components/responses/Failed" }
  "503": { $ref: "#/components/responses/TryLater" }
# What each cause of a failure becomes. An operation takes the first entry whose status it declares.
x-errors:
  - { status: 400, causes: [invalid_input, curriculum_needed, one_goal_needed] }
  - { status: 400, causes: [start_code_blank], code: start_code_unknown }
  - { status: 401, causes: [invalid_action_key, invalid_chat_session, chat_session_expired] }
  - { status: 404, causes: [start_code_unknown] }
  - { status: 409, causes: [conflict, start_code_used] }
  - { status: 410, causes: [start_code_expired] }
  # The statuses that existing GPTs expect for these.
  - { status: 400, causes: [not_a_memory_goal], code: conflict }
  - { status: 404, causes: [unknown_curriculum, unknown_goal], code: invalid_input }
  - { status: 409, causes: [unknown_goal, memory_goal_needs_cards], code: invalid_input }
  - { status: 413, causes: [payload_too_large] }
  - { status: 500, causes: [internal_error] }
  - { status: 503, causes: [service_unavailable] }

paths:
  /api/ai/{lang}/chat-start/redeem:
    post:
      <<: &keyed
        x-openai-isConsequential: false
        security: [{ bearerAuth: [] }]
      operationId: redeemStartCode
      x-quotas: [start_code_guesses]
      summary: words.redeem.summary
      description: words.redeem.description
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RedeemRequest" }
      responses:
        "200": { $ref: "#/components/responses/Redeemed" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "410": { $ref: "#/components/responses/CodeExpired" }

  /api/ai/{lang}/sessions/{chatSessionToken}/state:
    get:
      <<: &action
        <<: *keyed
        parameters:
          - name: chatSessionToken
            in: path
            required: true
            description: words.token
            schema: { type: string, pattern: "^sps_[A-Za-z0-9_-]{43}$" }
      operationId: getLearnerState
      summary: words.state.summary
      description: words.state.description
      responses:
        "200": { $ref: "#/components/responses/State" }

  /api/ai/{lang}/sessions/{chatSessionToken}/curriculum:
    post:
      <<: *action
      operationId: setCurriculum
      summary: words.curriculum.summary
      description: words.curriculum.description
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CurriculumRequest" }
      responses:
        "200": { $ref: "#/components/responses/State" }
        "404": { $ref: "#/components/responses/NotFound" }

  /api/ai/{lang}/sessions/{chatSessionToken}/personalization:
    post:
      <<: *action
      operationId: setPersonalization
      summary: words.personalization.summary
      description: words.personalization.description
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PersonalizationRequest" }
      responses:
        "200": { $ref: "#/components/responses/State" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/scope:
    post:
      <<: *action
      operationId: setScope
      summary: words.scope.summary
      description: words.scope.description
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ScopeRequest" }
      responses:
        "200": { $ref: "#/components/responses/State" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/active-goal:
    post:
      <<: *action
      operationId: setActiveGoal
      summary: words.activeGoal.summary
      description: words.activeGoal.description
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ActiveGoalRequest" }
      responses:
        "200": { $ref: "#/components/responses/State" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/mastery:
    post:
      <<: *action
      operationId: setMastery
      summary: words.mastery.summary
      description: words.mastery.description
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MasteryRequest" }
      responses:
        "200": { $ref: "#/components/responses/MasterySaved" }
        "409": { $ref: "#/components/responses/StateConflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/verified-recall/start:
    post:
      <<: *action
      operationId: startVerifiedRecall
      summary: words.recallStart.summary
      description: words.recallStart.description
      x-reads-only: true
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RecallStartRequest" }
      responses:
        "200": { $ref: "#/components/responses/Cards" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/verified-recall/answer:
    post:
      <<: *action
      operationId: getVerifiedRecallAnswer
      summary: words.recallAnswer.summary
      description: words.recallAnswer.description
      x-reads-only: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RecallAnswerRequest" }
      responses:
        "200": { $ref: "#/components/responses/CardAnswer" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/verified-recall/result:
    post:
      <<: *action
      operationId: recordVerifiedRecallResult
      summary: words.recallResult.summary
      description: words.recallResult.description
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RecallResultRequest" }
      responses:
        "200": { $ref: "#/components/responses/CardSaved" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ai/{lang}/sessions/{chatSessionToken}/exam/evaluation:
    post:
      <<: *action
      operationId: getExamEvaluation
      summary: words.evaluation.summary
      description: words.evaluation.description
      x-reads-only: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ExamEvaluationRequest" }
      responses:
        "200": { $ref: "#/components/responses/Evaluation" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ai/{lang}/landscapes:
    get:
      <<: *keyed
      operationId: listLandscapes
      summary: words.landscapes.summary
      description: words.landscapes.description
      responses:
        "200": { $ref: "#/components/responses/Landscapes" }

components:
  securitySchemes:
    bearerAuth: { type: http, scheme: bearer }

  responses:
    Redeemed:
      description: words.responses.redeemed
      content:
        application/json:
          schema: { $ref: "#/components/schemas/RedeemResponse" }
    State:
      description: words.responses.state
      content:
        application/json:
          schema: { $ref: "#/components/schemas/LearnerState" }
    MasterySaved:
      description: words.responses.masterySaved
      content:
        application/json:
          schema: { $ref: "#/components/schemas/MasteryResponse" }
    Cards:
      description: words.responses.cards
      content:
        application/json:
          schema: { $ref: "#/components/schemas/RecallPrompt" }
    CardAnswer:
      description: words.responses.answer
      content:
        application/json:
          schema: { $ref: "#/components/schemas/RecallAnswer" }
    CardSaved:
      description: words.responses.result
      content:
        application/json:
          schema: { $ref: "#/components/schemas/RecallResult" }
    Evaluation:
      description: words.responses.evaluation
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ExamEvaluation" }
    Landscapes:
      description: words.responses.landscapes
      content:
        application/json:
          schema: { $ref: "#/components/schemas/LandscapeList" }
    StateConflict:
      description: words.responses.conflict
      content:
        application/json:
          schema: { $ref: "#/components/schemas/LearnerState" }
    Conflict:
      description: words.responses.conflict
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
    NotFound:
      description: words.responses.notFound
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
    CodeExpired:
      description: words.responses.codeExpired
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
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
    RedeemRequest:
      type: object
      additionalProperties: false
      required: [startCode]
      properties:
        startCode: { type: string, minLength: 1, description: words.fields.startCode }

    CurriculumRequest:
      type: object
      additionalProperties: false
      required: [curriculumId]
      properties:
        curriculumId: { type: string, minLength: 1 }

    PersonalizationRequest:
      type: object
      additionalProperties: false
      properties:
        goalIds:
          type: array
          description: words.fields.personalizationIds
          items: { type: string }
        filters:
          type: array
          description: words.fields.filters
          items: { type: string }
        config:
          type: object
          description: words.fields.config
          properties: {}
          additionalProperties: { $ref: "#/components/schemas/LandscapeSetting" }

    LandscapeSetting:
      type: object
      additionalProperties: false
      properties:
        selected: { type: boolean, default: true }
        filterId: { type: [string, "null"] }

    ScopeRequest:
      type: object
      additionalProperties: false
      required: [goalIds]
      properties:
        goalIds:
          type: array
          minItems: 1
          items: { type: string }

    ActiveGoalRequest:
      type: object
      additionalProperties: false
      required: [goalId]
      properties:
        goalId: { type: string, description: words.fields.goalId }
        redirect: { type: boolean, default: false, description: words.fields.redirect }

    MasteryRequest:
      type: object
      additionalProperties: false
      properties:
        goalId: { type: string, description: words.fields.goalId }
        mastery:
          type: object
          description: words.fields.masteryMap
          properties: {}
          maxProperties: 1
          additionalProperties: { type: number, minimum: 0.9, maximum: 1 }

    RecallStartRequest:
      type: object
      additionalProperties: false
      properties:
        goalId: { type: string, description: words.fields.activeGoalId }
        retest: { type: boolean, description: words.fields.retest }
        batchSize: { type: integer, minimum: 1, maximum: 20, default: 1 }

    RecallAnswerRequest:
      type: object
      additionalProperties: false
      required: [cardId]
      properties:
        goalId: { type: string, description: words.fields.activeGoalId }
        cardId: { type: string }

    RecallResultRequest:
      type: object
      additionalProperties: false
      required: [cardId, passed]
      properties:
        goalId: { type: string, description: words.fields.activeGoalId }
        cardId: { type: string }
        passed: { type: boolean, description: words.fields.passed }
        feedback: { type: string, description: words.fields.feedback }

    RedeemResponse:
      type: object
      required: [assistantMessage, chatSessionToken, expiresAt, state]
      properties:
        assistantMessage: { type: string, description: words.fields.assistantMessage }
        chatSessionToken: { type: string }
        expiresAt: { type: string, format: date-time }
        state: { $ref: "#/components/schemas/LearnerState" }

    LearnerState:
      type: object
      required:
        - skillpilotId
        - frontier
        - goals
        - nextAllowedActions
        - activeFilters
        - copySources
        - learningState
        - stateMachine
        - instruction
      properties:
        skillpilotId: { type: [string, "null"], description: words.fields.skillpilotId }
        curriculum: { $ref: "#/components/schemas/LandscapeSummary" }
        frontier:
          type: array
          items: { $ref: "#/components/schemas/FrontierGoal" }
        goals: { $ref: "#/components/schemas/LearnerGoals" }
        nextAllowedActions:
          type: array
          items: { type: string }
        activeFilters:
          type: array
          items: { type: string }
        copySources:
          type: array
          maxItems: 0
          items: { type: string }
        learningState: { type: string }
        activeGoal: { $ref: "#/components/schemas/FrontierGoal" }
        stateMachine: { $ref: "#/components/schemas/StateMachine" }
        instruction: { type: string, description: words.fields.instruction }

    MasteryResponse:
      type: object
      required:
        - saved
        - savedGoalId
        - savedMastery
        - frontier
        - nextAllowedActions
        - learningState
        - stateMachine
        - goals
        - instruction
      properties:
        saved: { type: boolean }
        savedGoalId: { type: string }
        savedMastery: { type: number, minimum: 0 }
        frontier:
          type: array
          items: { $ref: "#/components/schemas/FrontierGoal" }
        nextAllowedActions:
          type: array
          items: { type: string }
        learningState: { type: string }
        stateMachine: { $ref: "#/components/schemas/StateMachine" }
        goals: { $ref: "#/components/schemas/LearnerGoals" }
        instruction: { type: string, description: words.fields.instruction }

    StateMachine:
      type: object
      required:
        - state
        - requiredAction
        - goalOptions
        - curriculumOptions
        - modeOptions
        - openQuestions
        - changeableQuestions
      properties:
        state: { type: string }
        requiredAction: { type: string }
        goalOptions:
          type: array
          items: { $ref: "#/components/schemas/FrontierGoal" }
        curriculumOptions:
          type: array
          items: { $ref: "#/components/schemas/LandscapeSummary" }
        activeGoal: { $ref: "#/components/schemas/FrontierGoal" }
        modeOptions:
          type: array
          items: { $ref: "#/components/schemas/ModeOption" }
        openQuestions:
          type: array
          items: { $ref: "#/components/schemas/OpenQuestion" }
        changeableQuestions:
          type: array
          description: words.fields.changeableQuestions
          items: { $ref: "#/components/schemas/OpenQuestion" }

    OpenQuestion:
      type: object
      required: [question, optional, answers]
      properties:
        question: { type: string }
        optional: { type: boolean }
        answers:
          type: array
          items: { $ref: "#/components/schemas/OpenAnswer" }

    OpenAnswer:
      type: object
      required: [id, label]
      properties:
        id: { type: string }
        label: { type: string }

    ModeOption:
      type: object
      required: [id, title, target]
      properties:
        id: { type: string }
        title: { type: string }
        description: { type: string }
        action: { type: string }
        target: { type: string }
        goalId: { type: string }

    LearnerGoals:
      type: object
      required: [planned, mastered_count, total_count, scope_completed]
      properties:
        planned:
          type: array
          items: { $ref: "#/components/schemas/FrontierGoal" }
        mastered_count: { type: integer, minimum: 0 }
        total_count: { type: integer, minimum: 0 }
        personalized: { $ref: "#/components/schemas/GoalStats" }
        scope: { $ref: "#/components/schemas/GoalStats" }
        scope_completed: { type: boolean }

    GoalStats:
      type: object
      required: [mastered_atomic, total_atomic]
      properties:
        mastered_atomic: { type: integer, minimum: 0 }
        total_atomic: { type: integer, minimum: 0 }

    FrontierGoal:
      type: object
      required: [id, title, type, nodeKind]
      properties:
        id: { type: string }
        title: { type: string }
        description: { type: string }
        type: { type: string }
        nodeKind: { type: string }
        cockpitUrl: { type: string, format: uri }
        resourceLinks:
          type: array
          items: { $ref: "#/components/schemas/ResourceLink" }
        examTask: { $ref: "#/components/schemas/ExamTask" }
        # Never sent. Only a new major version could remove it.
        examData: { $ref: "#/components/schemas/ExamData", deprecated: true, description: words.fields.examData }

    ResourceLink:
      type: object
      required: [type, title, url]
      properties:
        type: { type: string }
        title: { type: string }
        url: { type: string, format: uri }
        resourceType: { type: string }
        provider: { type: string }
        altText: { type: string }

    ExamTask:
      type: object
      required: [taskContent, hasImage, maxPoints]
      properties:
        taskContent: { type: string }
        hasImage: { type: boolean }
        maxPoints: { type: number }

    ExamData:
      type: object
      required: [taskContent, hasImage, solutionContent, scoring]
      properties:
        taskContent: { type: string }
        hasImage: { type: boolean }
        solutionContent: { type: string }
        scoring: { $ref: "#/components/schemas/ExamScoring" }

    ExamEvaluationRequest:
      type: object
      additionalProperties: false
      required: [goalId]
      properties:
        goalId: { type: string, minLength: 1, description: words.fields.goalId }

    ExamEvaluation:
      type: object
      required: [goalId, solutionContent, scoring, instruction]
      properties:
        goalId: { type: string }
        solutionContent: { type: string, description: words.fields.solutionContent }
        scoring: { $ref: "#/components/schemas/ExamScoring" }
        instruction: { type: string, description: words.fields.instruction }

    ExamScoring:
      type: object
      required: [maxPoints, passingPoints, steps]
      properties:
        maxPoints: { type: number, minimum: 0 }
        passingPoints: { type: number, minimum: 0 }
        steps:
          type: array
          items: { $ref: "#/components/schemas/ExamScoringStep" }

    ExamScoringStep:
      type: object
      required: [id, points, description]
      properties:
        id: { type: string }
        points: { type: number, minimum: 0 }
        description: { type: string }

    LandscapeList:
      type: object
      required: [summaries]
      properties:
        summaries:
          type: array
          items: { $ref: "#/components/schemas/LandscapeSummary" }

    LandscapeSummary:
      type: object
      required: [curriculumId, title, filters]
      properties:
        curriculumId: { type: string }
        title: { type: string }
        description: { type: string }
        subject: { type: string }
        filters:
          type: array
          items: { $ref: "#/components/schemas/Filter" }

    Filter:
      type: object
      required: [id, label]
      properties:
        id: { type: string }
        label: { type: string }

    RecallCard:
      type: object
      required: [cardId, prompt]
      properties:
        cardId: { type: string }
        prompt: { type: string }
        category: { type: string }

    RecallPrompt:
      type: object
      required:
        - skillpilotId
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
        skillpilotId: { type: [string, "null"], description: words.fields.skillpilotId }
        status: { type: string }
        instruction: { type: string, description: words.fields.instruction }
        goalId: { type: string }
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
          items: { $ref: "#/components/schemas/RecallCard" }
        cardId: { type: string }
        prompt: { type: string }
        category: { type: string }

    RecallAnswer:
      type: object
      required: [instruction, goalId, cardId, prompt, expectedAnswer]
      properties:
        instruction: { type: string, description: words.fields.instruction }
        goalId: { type: string }
        cardId: { type: string }
        prompt: { type: string }
        expectedAnswer: { type: string }
        category: { type: string }

    RecallResult:
      type: object
      required: [savedCardId, passed, verifiedCards, pendingCards, masterySaved, instruction, next]
      properties:
        savedCardId: { type: string }
        passed: { type: boolean }
        verifiedCards: { type: integer, minimum: 0 }
        pendingCards: { type: integer, minimum: 0 }
        masterySaved: { type: boolean }
        masteryGoalId: { type: string }
        instruction: { type: string, description: words.fields.instruction }
        next: { $ref: "#/components/schemas/RecallPrompt" }

    ErrorResponse:
      type: object
      required: [error, message]
      properties:
        error: { type: string }
        message: { type: string }
        recovery: { type: string }
