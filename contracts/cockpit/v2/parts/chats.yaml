# This deployment's chat apps, and starting a chat.
paths:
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

  /api/ui/chats/end:
    post:
      operationId: endChats
      summary: End the chats that were started with these request ids
      description: >-
        It takes no ID, so that a shared browser can end the chats of a learner who has left.
        An unknown request id changes nothing.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ChatStarts" }
      responses:
        "200":
          description: None of these chats has access any more.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Done" }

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

components:
  schemas:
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
        appId:
          type: string
          description: The `id` of one of the site's `chatApps`, by which the account lists the chat.
          maxLength: 32
          pattern: "^[a-z_]+$"
        launchIntent: { $ref: "#/components/schemas/LaunchIntent" }
        requestId: &request-id
          type: string
          description: >-
            A random UUID in lower case that names this start. A repeat with it gets the first
            session or code again, even if that has ended. Whoever knows it can end the chat.
          minLength: 36
          maxLength: 36
          pattern: "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"

    ChatStarts:
      type: object
      additionalProperties: false
      required: [requestIds]
      properties:
        requestIds: { type: array, maxItems: 100, items: *request-id }

    LaunchIntent:
      description: What the chat starts with. By default, wherever the learner left off.
      oneOf:
        - $ref: "#/components/schemas/CurrentUnitIntent"
        - $ref: "#/components/schemas/RecallIntent"
        - $ref: "#/components/schemas/ExamIntent"
        - $ref: "#/components/schemas/ExerciseIntent"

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
        requestId: *request-id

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

    Site:
      type: object
      required: [language, languages, texts, variant, isLoopback, chatApps, links]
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
        hasClasses: { type: boolean, description: Whether teachers can log in and pupils can join. }
        isLoopback: { type: boolean, description: Whether only local clients reach this server. }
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
      required: [openCommand, origin]
      properties:
        openCommand: { type: string, description: The shell command that opens it logged in. It names no folder. }
        origin: { type: string, description: Where this run of the coach logs a browser in. }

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
