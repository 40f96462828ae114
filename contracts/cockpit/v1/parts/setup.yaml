# Curriculum, personalization and scope.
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

components:
  schemas:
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

    OptionChoice:
      type: object
      additionalProperties: false
      required: [optionId]
      properties:
        optionId: { type: string, minLength: 1 }

    ScopeChoice:
      type: object
      additionalProperties: false
      required: [goalIds]
      properties:
        goalIds:
          type: array
          minItems: 1
          items: { type: string, minLength: 1 }
