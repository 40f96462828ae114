openapi: 3.1.0
info:
  title: SkillPilot cockpit
  version: 1.1.0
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
# What each cause of a failure becomes. An operation takes the first entry whose status it declares.
x-errors:
  - { status: 400, causes: [invalid_input] }
  - { status: 401, causes: [unknown_learner] }
  - { status: 403, causes: [eligibility_not_confirmed, invalid_ticket, own_computer] }
  - { status: 404, causes: [unknown_learner] }
  - { status: 404, causes: [not_offered], code: not_found, response: NotFound }
  - { status: 409, causes: [conflict] }
  - { status: 413, causes: [payload_too_large] }
  - { status: 500, causes: [internal_error] }
  - { status: 503, causes: [service_unavailable] }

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
        "403": { $ref: "#/components/responses/NotOnOwnComputer" }

  /api/ui/owner/login:
    post:
      operationId: logInOwner
      summary: Trade a ticket for the owner's ID
      description: >-
        Only on a learner's own computer, where `skillpilot open` puts the ticket into the page's
        address. A server answers that this is switched off.
      x-reads-only: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/OwnerTicket" }
      responses:
        "200":
          description: The ID of this computer's one learner.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OwnerLogin" }
        "403": { $ref: "#/components/responses/InvalidTicket" }

  /api/ui/owner/open:
    post:
      operationId: openCockpit
      summary: Open the cockpit in the owner's browser
      description: >-
        Only on a learner's own computer. The ticket goes to the browser of the user who runs the
        coach, never to the caller. A server answers that this is switched off.
      x-reads-only: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CockpitLink" }
      responses:
        "200":
          description: Whether a browser could be opened.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OpenedCockpit" }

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
        "403": { $ref: "#/components/responses/NotOnOwnComputer" }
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
        "403": { $ref: "#/components/responses/NotOnOwnComputer" }
        "404": { $ref: "#/components/responses/UnknownLearner" }

  /api/ui/site:
    get:
      operationId: getSite
      summary: Describe this deployment
      parameters:
        - name: lang
          in: query
          description: BCP 47 tags, separated by commas. The first known language is used, else English.
          schema: { type: string }
      responses:
        "200":
          description: What the start page needs before anyone logs in.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Site" }

  /api/ui/me:
    get:
      operationId: getOverview
      summary: Show where the learner stands
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
    delete:
      operationId: deleteLearner
      summary: Delete the learner for good
      description: Removes the ID, all progress and all sessions.
      security: [{ skillpilotId: [] }]
      responses:
        "200":
          description: Nothing of the learner is left.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Done" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/open/v1/launch:
    post:
      operationId: launchOpen
      summary: Start learning in an app that uses the open endpoint
      description: >-
        Like the launch for ChatGPT, with a session that only the open endpoint knows. The learner
        confirms the age rule of the app that they use.
      security: [{ skillpilotId: [] }]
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
              schema: { $ref: "#/components/schemas/OpenLaunch" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/NotConfirmed" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/personalization:
    post:
      operationId: personalize
      summary: Apply one personalization option
      description: The options are those that the coach is offered.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/OptionChoice" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/personalization/reset:
    post:
      operationId: resetPersonalization
      summary: Clear all answers, to give them anew
      description: Progress is kept.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/scope:
    put:
      operationId: setScope
      summary: Set the scope
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ScopeChoice" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/active-goal:
    put:
      operationId: setActiveGoal
      summary: Make a goal of the frontier the active one
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GoalChoice" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/mastery/undo:
    post:
      operationId: undoMastery
      summary: Take back a mastery
      description: The cards of a memory goal must then be verified again.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GoalChoice" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/map:
    get:
      operationId: getMap
      summary: List the visible goals with their status
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The goals. There are none until personalization is complete.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GoalMap" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/goal:
    get:
      operationId: getGoal
      summary: Describe one visible goal
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/GoalId"
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The goal. Of an exam it holds the task, never the solution.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GoalDetail" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/history:
    get:
      operationId: getHistory
      summary: Show progress over time
      security: [{ skillpilotId: [] }]
      responses:
        "200":
          description: The days on which goals that count today were mastered.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/History" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/practice:
    get:
      operationId: getPractice
      summary: Get the next cards of a memory goal to practise
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/GoalId"
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The due cards, longest due first, then the new ones. At most 50.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Practice" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
    post:
      operationId: reviewCard
      summary: Rate a practised card
      description: Reschedules the card by FSRS. It neither verifies nor blocks the card.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CardRating" }
      responses:
        "200":
          description: The deck with its new counts.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Deck" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/account:
    get:
      operationId: getAccount
      summary: List the running chat sessions
      security: [{ skillpilotId: [] }]
      responses:
        "200":
          description: The sessions, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Account" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/sessions/revoke:
    post:
      operationId: revokeSessions
      summary: End one chat session, or all
      description: Ending a session that does not run changes nothing.
      security: [{ skillpilotId: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Revocation" }
      responses:
        "200":
          description: The sessions that still run.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Account" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/id/replace:
    post:
      operationId: replaceId
      summary: Replace the permanent ID
      description: Progress stays. The old ID, all sessions and all start codes stop working.
      security: [{ skillpilotId: [] }]
      responses:
        "200":
          description: The new ID, returned this once.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewLearner" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/NotOnOwnComputer" }

  /api/ui/me/export:
    get:
      operationId: exportLearner
      summary: Export all of the learner's data
      security: [{ skillpilotId: [] }]
      responses:
        "200":
          description: The export. It holds no ID and no session.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LearnerExport" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/import:
    post:
      operationId: importLearner
      summary: Import an export
      description: >-
        All or nothing, and only for a learner without masteries, cards or reviews. Everything is
        marked as imported. Of two entries for one curriculum, mastery or card, the later in its
        list is kept. The three ids of a card may together take 2,600 bytes of UTF-8.
      x-max-body-bytes: 67108864
      security: [{ skillpilotId: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LearnerExport" }
      responses:
        "200":
          description: How much was imported.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ImportReceipt" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

components:
  securitySchemes:
    skillpilotId:
      type: http
      scheme: bearer
      description: The permanent ID. Case, spaces and hyphens do not matter.

  parameters:
    GoalId:
      name: goalId
      in: query
      required: true
      schema: { type: string, minLength: 1 }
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
    Overview:
      description: Where the learner stands now.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Overview" }
    Unauthorized:
      description: The ID is missing, or no learner has it (`unknown_learner`).
      content: *problem
    NotFound:
      description: The learner has no such goal, card or option (`not_found`).
      content: *problem
    NotConfirmed:
      description: The provider's age rule was not confirmed (`eligibility_not_confirmed`).
      content: *problem
    NotOnOwnComputer:
      description: A learner's own computer has one ID and no sessions (`own_computer`).
      content: *problem
    InvalidTicket:
      description: The ticket is wrong or has expired (`invalid_ticket`).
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

    OwnerTicket:
      type: object
      additionalProperties: false
      required: [ticket]
      properties:
        ticket: { type: string, minLength: 1, maxLength: 512 }

    OwnerLogin:
      type: object
      required: [skillpilotId]
      properties:
        skillpilotId: { type: string }

    CockpitLink:
      type: object
      description: The goal of a link from the chat, which the new tab is to show.
      additionalProperties: false
      properties:
        curriculumId: { type: string, minLength: 1, maxLength: 255 }
        goalId: { type: string, minLength: 1, maxLength: 1000 }

    OpenedCockpit:
      type: object
      required: [opened]
      properties:
        opened: { type: boolean }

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

    OpenLaunch:
      type: object
      description: It names no chat to open, since any app may use the session.
      required: [prompt, learningSessionId, expiresAt]
      properties:
        prompt: { type: string, description: The start message. It holds the session exactly once. }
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

    Done:
      type: object
      required: [done]
      properties:
        done: { type: boolean }

    Site:
      type: object
      required: [language, languages, texts, variant, isLoopback, hosts, chatApps, links]
      properties:
        language: { type: string, description: The language of the texts. }
        languages:
          type: object
          description: Each language's own name, by its code.
          additionalProperties: { type: string }
        texts:
          type: object
          description: The page's wording. Its keys belong to the page, and change with it.
          additionalProperties: { type: string }
        variant:
          type: string
          description: What the start button launches, such as `openai-mcp`, `visible-session` or `legacy`.
        isLoopback: { type: boolean, description: Whether only local clients reach this server. }
        hosts:
          type: array
          description: The MCP hosts with a fixed client that are switched on.
          items: { $ref: "#/components/schemas/ChatHost" }
        chatApps:
          type: array
          description: The chat apps that can work with this deployment.
          items: { $ref: "#/components/schemas/ChatApp" }
        links:
          type: object
          description: The operator's pages, such as `privacy`, `terms`, `support` and `imprint`.
          additionalProperties: { type: string }
        ownComputer: { $ref: "#/components/schemas/OwnComputer" }

    OwnComputer:
      type: object
      description: Present only where the cockpit serves the one learner who uses this computer.
      required: [openCommand]
      properties:
        openCommand: { type: string, description: The shell command that opens it logged in. }

    ChatHost:
      type: object
      required: [provider, name]
      properties:
        provider: { type: string, description: Such as `openai` or `claude`. }
        name: { type: string }
        appUrl: { type: string, description: Where a learner adds the app. }

    ChatApp:
      type: object
      required: [id, name, launch, ageRule, steps]
      properties:
        id: { type: string, description: "Such as `chatgpt`, `claude` or `other`." }
        name: { type: string }
        launch:
          type: string
          description: >-
            Which launch starts it, such as `openai`, `claude`, `open`, `visible-session` or `legacy`.
        minimumAge: { type: integer, description: By the vendor's terms. Absent if unknown. }
        ageRule: { type: string, description: The sentence that the learner confirms. }
        limits: { type: string, description: What to know before the steps. }
        steps:
          type: array
          description: How to add SkillPilot to the app, once.
          items: { $ref: "#/components/schemas/SetupStep" }
        caution: { type: string, description: What to know before the chat opens. }
        chatUrl:
          type: string
          description: The chat to open, unless the launch names one. Absent if the message is pasted.
        promptParameter: { type: string, description: The query parameter that takes the message. }

    SetupStep:
      type: object
      required: [text]
      properties:
        text: { type: string }
        link: { type: string, description: The page on which the step is done. }
        toPaste: { type: string, description: "The server's URL, or a command that holds it." }

    Overview:
      type: object
      required: [revision, phase, questions, scope, scopeOptions, nextGoals, decks]
      properties:
        revision: { type: integer, description: Rises with every write to the learner. }
        phase:
          type: string
          description: What the learner is faced with.
          x-vocabulary:
            [choosing_curriculum, flow_invalid, personalizing, nothing_visible, choosing_scope,
             choosing_goal, learning, memorizing, sitting_exam, waiting, scope_complete,
             curriculum_complete]
        curriculum: { $ref: "#/components/schemas/CurriculumSummary" }
        flowFault: { type: string, description: Why the curriculum's flow is invalid. }
        questions:
          type: array
          items: { $ref: "#/components/schemas/Question" }
        scope:
          type: array
          items: { $ref: "#/components/schemas/GoalSummary" }
        scopeOptions:
          type: array
          description: The areas to offer as the next scope.
          items: { $ref: "#/components/schemas/GoalSummary" }
        activeGoal: { $ref: "#/components/schemas/GoalSummary" }
        nextGoals:
          type: array
          description: The first goals of the frontier, at most 20.
          items: { $ref: "#/components/schemas/GoalSummary" }
        progress: { $ref: "#/components/schemas/Count" }
        scopeProgress: { $ref: "#/components/schemas/Count" }
        returnAt: { type: string, format: date-time, description: When a waiting scope goes on. }
        decks:
          type: array
          items: { $ref: "#/components/schemas/Deck" }

    Question:
      type: object
      required: [label, minimum, maximum, isCurrent, isAnswered, chosen, options]
      properties:
        label: { type: string }
        subject: { type: string, description: What the question is asked about. }
        minimum: { type: integer }
        maximum: { type: integer }
        isCurrent: { type: boolean, description: Whether this is the one to answer now. }
        isAnswered: { type: boolean }
        chosen:
          type: array
          items: { type: string }
        options:
          type: array
          description: The answers that are accepted now.
          items: { $ref: "#/components/schemas/QuestionOption" }
        completeOptionId: { type: string, description: Ends the question with what is chosen. }
        reopenOptionId: { type: string, description: Clears the answer and those that depend on it. }

    QuestionOption:
      type: object
      required: [optionId, label]
      properties:
        optionId: { type: string }
        label: { type: string }

    Count:
      type: object
      description: Visible atomic goals.
      required: [mastered, total]
      properties:
        mastered: { type: integer }
        total: { type: integer }

    GoalSummary:
      type: object
      required: [goalId, title, kind, status]
      properties:
        goalId: { type: string }
        title: { type: string, description: Plain text. }
        kind: { type: string, x-vocabulary: [topic, tutor, memory, exam] }
        status:
          type: string
          description: >-
            `waiting` is for missed cards, and `outside` means the scope. A topic has the most
            pressing status among its goals.
          x-vocabulary: [mastered, active, available, locked, waiting, outside]
        progress: { $ref: "#/components/schemas/Count" }
        children:
          type: array
          description: In the map, the ids of a topic's parts. A goal may be part of several.
          items: { type: string }

    GoalMap:
      type: object
      required: [goals]
      properties:
        goals:
          type: array
          description: Each goal once, in depth-first order, so the top goal is first.
          items: { $ref: "#/components/schemas/GoalSummary" }

    GoalDetail:
      type: object
      description: Fields named `…Html` hold sanitised HTML with MathML.
      required: [goal, descriptionHtml, topics, waitsFor, links]
      properties:
        goal: { $ref: "#/components/schemas/GoalSummary" }
        descriptionHtml: { type: string }
        topics:
          type: array
          description: The topics above it, outermost first.
          items: { $ref: "#/components/schemas/GoalSummary" }
        waitsFor:
          type: array
          description: The prerequisites that are not mastered yet.
          items: { $ref: "#/components/schemas/GoalSummary" }
        picture: { $ref: "#/components/schemas/Picture" }
        links:
          type: array
          items: { $ref: "#/components/schemas/Link" }
        exam: { $ref: "#/components/schemas/ExamTask" }
        deck: { $ref: "#/components/schemas/Deck" }
        masteredAt: { type: string, format: date-time }
        imported: { type: boolean, description: Whether the mastery came from an import. }
        returnAt: { type: string, format: date-time, description: When its missed cards return. }

    Picture:
      type: object
      required: [url, altText]
      properties:
        url: { type: string, description: A path on this server. }
        altText: { type: string }

    Link:
      type: object
      required: [title, url]
      properties:
        title: { type: string }
        url: { type: string, description: "An http(s) address, or a path on this server." }

    ExamTask:
      type: object
      required: [taskHtml, maxPoints]
      properties:
        taskHtml: { type: string }
        maxPoints: { type: number }

    History:
      type: object
      required: [today, days]
      properties:
        today: { type: string, format: date, description: In the deployment's time zone. }
        days:
          type: array
          items: { $ref: "#/components/schemas/HistoryDay" }

    HistoryDay:
      type: object
      required: [day, mastered]
      properties:
        day: { type: string, format: date }
        mastered: { type: integer, description: All goals mastered by the end of this day. }

    Deck:
      type: object
      required: [goalId, title, total, due, new, verified]
      properties:
        goalId: { type: string }
        title: { type: string }
        total: { type: integer }
        due: { type: integer, description: Cards seen before whose time has come. }
        new: { type: integer, description: Cards never seen. }
        verified: { type: integer, description: Cards passed with the coach. }
        nextDueAt: { type: string, format: date-time, description: When one more card falls due. }

    Practice:
      type: object
      required: [deck, cards]
      properties:
        deck: { $ref: "#/components/schemas/Deck" }
        cards:
          type: array
          items: { $ref: "#/components/schemas/PracticeCard" }

    PracticeCard:
      type: object
      required: [cardId, frontHtml, backHtml, intervals]
      properties:
        cardId: { type: string }
        category: { type: string }
        frontHtml: { type: string }
        backHtml: { type: string }
        intervals:
          type: object
          description: For each rating, the seconds until the card would be due again.
          additionalProperties: { type: integer }

    OptionChoice:
      type: object
      additionalProperties: false
      required: [optionId]
      properties:
        optionId: { type: string, minLength: 1 }

    GoalChoice:
      type: object
      additionalProperties: false
      required: [goalId]
      properties:
        goalId: { type: string, minLength: 1 }

    ScopeChoice:
      type: object
      additionalProperties: false
      required: [goalIds]
      properties:
        goalIds:
          type: array
          minItems: 1
          items: { type: string, minLength: 1 }

    CardRating:
      type: object
      additionalProperties: false
      required: [goalId, cardId, rating]
      properties:
        goalId: { type: string, minLength: 1 }
        cardId: { type: string, minLength: 1 }
        rating: &rating { type: string, enum: [again, hard, good, easy] }

    Account:
      type: object
      required: [sessions, canImport]
      properties:
        sessions:
          type: array
          items: { $ref: "#/components/schemas/ChatSession" }
        canImport: { type: boolean, description: Whether the learner has no progress yet. }

    ChatSession:
      type: object
      required: [handle, provider, startedAt, expiresAt]
      properties:
        handle: { type: string, description: Names the session here. No chat accepts it. }
        provider: { type: string, description: "Such as `openai`, `claude`, `open` or `actions`." }
        startedAt: { type: string, format: date-time }
        expiresAt: { type: string, format: date-time }

    Revocation:
      type: object
      additionalProperties: false
      properties:
        handle:
          type: string
          description: The session to end. Without it, all sessions and start codes end.

    ImportReceipt:
      type: object
      required: [masteries, cards, reviews]
      properties:
        masteries: { type: integer }
        cards: { type: integer }
        reviews: { type: integer }

    LearnerExport:
      type: object
      description: >-
        All that is stored about a learner, in every curriculum, also for goals that have left
        the files. Closed, because it is a request too. A new field takes a new `formatVersion`.
      additionalProperties: false
      required: [format, formatVersion, enrollments, masteries, cards, reviewLogs]
      properties:
        format: { type: string, const: skillpilot-learner }
        formatVersion: { type: string, const: "1" }
        exportedAt: &instant
          type: string
          description: Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read.
          format: date-time
          pattern: '^[1-8][0-9]{3}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])T([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\.[0-9]{1,9})?(Z|\+00:00)$|^2[0-9]{3}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])T([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\.[0-9]{1,9})?[+-]([01][0-9]|2[0-3]):[0-5][0-9]$'
        curriculumId: &id
          type: string
          minLength: 1
          maxLength: 255
          pattern: '^[^\u0000-\u001f]*$'
        activeGoalId: *id
        enrollments:
          type: array
          items: { $ref: "#/components/schemas/ExportedEnrollment" }
        masteries:
          type: array
          items: { $ref: "#/components/schemas/ExportedMastery" }
        cards:
          type: array
          items: { $ref: "#/components/schemas/ExportedCard" }
        reviewLogs:
          type: array
          items: { $ref: "#/components/schemas/ExportedReviewLog" }

    ExportedEnrollment:
      type: object
      description: The personalization and scope in one curriculum.
      additionalProperties: false
      required: [curriculumId, answers, scope]
      properties:
        curriculumId: *id
        answers:
          type: array
          maxItems: 1000
          items: { $ref: "#/components/schemas/ExportedAnswer" }
        scope: &names
          type: array
          maxItems: 65536
          items: { type: string, maxLength: 1000 }

    ExportedAnswer:
      type: object
      additionalProperties: false
      required: [groupId, landscapeId, values, completed]
      properties:
        groupId: { type: string, maxLength: 255, description: Empty in a curriculum without a flow. }
        landscapeId: { type: string, maxLength: 255, description: Empty if it is about none. }
        values: *names
        completed: { type: boolean, description: The learner ended the question below its maximum. }

    ExportedMastery:
      type: object
      additionalProperties: false
      required: [landscapeId, goalId, goalIdWasUnique, masteredAt]
      properties:
        landscapeId: *id
        goalId: *id
        goalIdWasUnique: &was-unique
          type: boolean
          description: No other landscape had this goal id, so it may follow the goal to another file.
        masteredAt: *instant
        imported: &imported
          type: boolean
          description: It came from an import. An import sets this, whatever the file says.

    ExportedCard:
      type: object
      additionalProperties: false
      required: [landscapeId, goalId, goalIdWasUnique, cardId, schedule]
      properties:
        landscapeId: *id
        goalId: *id
        goalIdWasUnique: *was-unique
        cardId: *id
        verifiedAt: *instant
        blockedUntil: *instant
        schedule: { $ref: "#/components/schemas/ExportedSchedule" }
        imported: *imported

    ExportedSchedule:
      type: object
      description: A card's FSRS state.
      additionalProperties: false
      required: [state, step, stability, difficulty, dueAt, reviewedAt]
      properties:
        state: { type: string, enum: [learning, review, relearning] }
        step: { type: integer, minimum: 0, maximum: 100, description: Has no meaning in `review`. }
        stability: { type: number, minimum: 0.001, maximum: 1.0e+30, description: In days. }
        difficulty: { type: number, minimum: 1, maximum: 10 }
        dueAt: *instant
        reviewedAt: *instant

    ExportedReviewLog:
      type: object
      description: The reviews of one card, in the order in which they were saved.
      additionalProperties: false
      required: [landscapeId, goalId, cardId, reviews]
      properties:
        landscapeId: *id
        goalId: *id
        cardId: *id
        reviews:
          type: array
          items: { $ref: "#/components/schemas/ExportedReview" }

    ExportedReview:
      type: object
      additionalProperties: false
      required: [reviewedAt, rating, verified]
      properties:
        reviewedAt: *instant
        rating: *rating
        verified: { type: boolean, description: "Tested by the coach, not practised in the cockpit." }
        imported: *imported
