openapi: 3.1.0
info:
  title: SkillPilot cockpit
  version: 1.0.0
  description: >-
    What a learner's browser calls. The SkillPilot ID is the learner's only key and never goes
    to a chat. Requests are closed; responses may gain fields and vocabulary.
x-caller-parameters: [skillpilotId]
# Declared once here, and added to every operation.
x-common-responses:
  "400": { $ref: "#/components/responses/Invalid" }
  "413": { $ref: "#/components/responses/TooLarge" }
  "429": { $ref: "#/components/responses/RateLimited" }
  "500": { $ref: "#/components/responses/Failed" }
  "503": { $ref: "#/components/responses/Unavailable" }

paths:
  /api/ui/curricula:
    get:
      operationId: listCurricula
      summary: List the curricula to choose from
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The curricula, in the operator's order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CurriculumList" }

  /api/ui/learners:
    post:
      operationId: createLearner
      summary: Create a learner
      description: The ID is returned this once. The server keeps only its hash and cannot restore it.
      responses:
        "200":
          description: The new learner's permanent ID.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewLearner" }

  /api/ui/learners/{skillpilotId}/curriculum:
    put:
      operationId: setCurriculum
      summary: Choose the curriculum
      description: Progress is kept. Switching back restores a curriculum's personalization and scope.
      parameters:
        - $ref: "#/components/parameters/SkillpilotId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CurriculumChoice" }
      responses:
        "200":
          description: The curriculum is chosen.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChosenCurriculum" }
        "404": { $ref: "#/components/responses/UnknownLearner" }

  /api/ui/learners/{skillpilotId}/openai/v1/launch:
    post:
      operationId: launchOpenai
      summary: Start learning in ChatGPT
      description: >-
        Applies the intent and opens a fresh session of exactly 24 hours, all or nothing.
        Earlier sessions stay valid.
      parameters:
        - $ref: "#/components/parameters/SkillpilotId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LaunchRequest" }
      responses:
        "200":
          description: The message to send in the chat.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Launch" }
        "403": { $ref: "#/components/responses/NotConfirmed" }
        "404": { $ref: "#/components/responses/UnknownLearner" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/learners/{skillpilotId}/claude/v1/launch:
    post:
      operationId: launchClaude
      summary: Start learning in Claude
      description: >-
        Like the launch for ChatGPT, with a session that only Claude can use. Here the learner
        confirms that they are 18 or older.
      parameters:
        - $ref: "#/components/parameters/SkillpilotId"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LaunchRequest" }
      responses:
        "200":
          description: The message to send in the chat.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Launch" }
        "403": { $ref: "#/components/responses/NotConfirmed" }
        "404": { $ref: "#/components/responses/UnknownLearner" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/learners/{skillpilotId}/visible-chat-start:
    post:
      operationId: startVisibleChat
      summary: Start a Custom GPT with a visible session
      description: Opens a fresh session of 24 hours, which only the GPT Actions can use.
      parameters:
        - $ref: "#/components/parameters/SkillpilotId"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GptStartRequest" }
      responses:
        "200":
          description: The message to send in the chat.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/VisibleChatStart" }
        "404": { $ref: "#/components/responses/UnknownLearner" }

  /api/ui/learners/{skillpilotId}/chat-start:
    post:
      operationId: startChatWithCode
      summary: Start a Custom GPT with a start code
      description: The code can be redeemed once, within five minutes.
      parameters:
        - $ref: "#/components/parameters/SkillpilotId"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GptStartRequest" }
      responses:
        "200":
          description: The message to send in the chat.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CodeChatStart" }
        "404": { $ref: "#/components/responses/UnknownLearner" }

components:
  parameters:
    SkillpilotId:
      name: skillpilotId
      in: path
      required: true
      description: The permanent ID. Case, spaces and hyphens do not matter.
      schema: { type: string }
    Language:
      name: lang
      in: query
      description: The language of texts and messages. English by default.
      schema: { type: string, enum: [de, en] }

  responses:
    Invalid:
      description: The request is malformed or names something unknown (`invalid_input`).
      content: &problem
        application/json:
          schema: { $ref: "#/components/schemas/Problem" }
    NotConfirmed:
      description: The provider's age rule was not confirmed (`eligibility_not_confirmed`).
      content: *problem
    UnknownLearner:
      description: No learner has this ID (`unknown_learner`).
      content: *problem
    Conflict:
      description: The request does not fit the learner's state (`conflict`).
      content: *problem
    TooLarge:
      description: The body is over its limit (`payload_too_large`).
      content: *problem
    RateLimited:
      description: Too many requests (`rate_limited`). Retry-After gives the seconds to wait.
      content: *problem
    Failed:
      description: An unexpected failure (`internal_error`). Nothing was changed.
      content: *problem
    Unavailable:
      description: The feature is switched off or the database is away (`service_unavailable`).
      content: *problem

  schemas:
    Problem:
      type: object
      required: [error, message]
      properties:
        error: { type: string, description: A stable code. }
        message: { type: string, description: What went wrong and what to do. }
        reference: { type: string, description: Finds the failure in the operator's log. }

    CurriculumList:
      type: object
      required: [curricula]
      properties:
        curricula:
          type: array
          items: { $ref: "#/components/schemas/CurriculumSummary" }

    CurriculumSummary:
      type: object
      required: [curriculumId, title]
      properties:
        curriculumId: { type: string }
        title: { type: string }
        description: { type: string }

    NewLearner:
      type: object
      required: [skillpilotId]
      properties:
        skillpilotId: { type: string }

    CurriculumChoice:
      type: object
      additionalProperties: false
      required: [curriculumId]
      properties:
        curriculumId: { type: string, minLength: 1, maxLength: 255 }

    ChosenCurriculum:
      type: object
      required: [curriculumId]
      properties:
        curriculumId: { type: string }

    LaunchRequest:
      type: object
      additionalProperties: false
      required: [communicationLocale, providerEligibilityConfirmed]
      properties:
        communicationLocale:
          type: string
          description: A BCP 47 tag whose language is German or English.
          maxLength: 35
          pattern: "^([Dd][Ee]|[Ee][Nn])(-[A-Za-z0-9]{1,8})*$"
          examples: [de-DE]
        providerEligibilityConfirmed:
          type: boolean
          const: true
          description: >-
            The learner confirms that they meet the provider's minimum age and, under 18, have a
            guardian's permission. Nothing of it is stored.
        client: { type: string, maxLength: 64, description: Names the calling program. Not stored. }
        selectedCurriculum:
          type: string
          minLength: 1
          maxLength: 255
          description: A curriculum to switch to first.
        launchIntent: { $ref: "#/components/schemas/LaunchIntent" }

    LaunchIntent:
      description: What the chat starts with. By default, wherever the learner left off.
      oneOf:
        - $ref: "#/components/schemas/CurrentUnitIntent"
        - $ref: "#/components/schemas/RecallIntent"
        - $ref: "#/components/schemas/ExamIntent"

    CurrentUnitIntent:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: { type: string, const: CURRENT_UNIT }

    RecallIntent:
      type: object
      additionalProperties: false
      required: [type, goalId]
      properties:
        type: { type: string, const: VERIFIED_RECALL }
        goalId: { type: string, minLength: 1, description: A memory goal on the frontier. }
        batchSize: { type: integer, minimum: 1, maximum: 20, default: 10 }

    ExamIntent:
      type: object
      additionalProperties: false
      required: [type, goalId]
      properties:
        type: { type: string, const: EXAM }
        goalId: { type: string, minLength: 1, description: An exam on the frontier. }

    Launch:
      type: object
      required: [prompt, webUrl, learningSessionId, expiresAt]
      properties:
        prompt: { type: string, description: The start message. It holds the session exactly once. }
        webUrl: { type: string, format: uri, description: The chat to open. }
        learningSessionId: { type: string }
        expiresAt: { type: string, format: date-time }

    GptStartRequest:
      type: object
      additionalProperties: false
      properties:
        language:
          type: string
          maxLength: 35
          description: English if it starts with `en`, else German.
        client: { type: string, maxLength: 64, description: Names the calling program. Not stored. }
        selectedCurriculum:
          type: string
          maxLength: 255
          description: A curriculum to switch to first.
        promptContext:
          type: string
          description: >-
            Added to the message, without any ID, token or start code, and cut to 2,000 characters.
            Not stored.

    VisibleChatStart:
      type: object
      required: [chatSessionToken, expiresAt, prompt]
      properties:
        chatSessionToken: { type: string }
        expiresAt: { type: string, format: date-time }
        prompt: { type: string, description: The start message. It holds the token exactly once. }
        webUrl: { type: string, format: uri, description: The GPT to open. }

    CodeChatStart:
      type: object
      required: [startCode, expiresAt, prompt]
      properties:
        startCode: { type: string }
        expiresAt: { type: string, format: date-time }
        prompt: { type: string }
        webUrl: { type: string, format: uri, description: The GPT to open. }
