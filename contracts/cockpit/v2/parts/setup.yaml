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

  /api/ui/me/setup/preview:
    post:
      operationId: previewSetup
      summary: Show the form that follows from a draft
      description: >-
        Stores nothing. The draft lies over the stored answers, so an empty one gives the present
        form. An answer that does not fit is left out, and its question is open.
      x-reads-only: true
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SetupDraft" }
      responses:
        "200":
          description: The questions, and what saving would come to.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SetupForm" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/setup:
    put:
      operationId: saveSetup
      summary: Save answers and scope together
      description: >-
        Saves all or nothing. No question may be left open, every answer must fit, and the scope
        must be visible with these answers. A repeat changes nothing.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Setup" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/scope:
    put:
      operationId: setScope
      summary: Set the scope
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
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
        subjects:
          type: array
          description: In a list, those of a curriculum that has several.
          items: { type: string }
        isModelWritten: { type: boolean, description: "In a list, set for a course that a chat wrote." }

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

    ScopeChoice:
      type: object
      additionalProperties: false
      required: [goalIds]
      properties:
        goalIds:
          type: array
          minItems: 1
          items: { type: string, minLength: 1 }
        curriculumId: { type: string, minLength: 1, description: As in `GoalChoice`. }

    SetupDraft:
      type: object
      additionalProperties: false
      required: [curriculumId, answers]
      properties:
        curriculumId: &drafted_for
          type: string
          minLength: 1
          maxLength: 255
          description: Must still be the learner's curriculum, which a chat may have switched.
        answers: &drafted
          type: array
          maxItems: 1000
          description: Of two answers to one question, the later counts.
          items: { $ref: "#/components/schemas/DraftAnswer" }

    Setup:
      type: object
      additionalProperties: false
      required: [curriculumId, answers, goalIds]
      properties:
        curriculumId: *drafted_for
        answers: *drafted
        goalIds:
          type: array
          description: The scope.
          minItems: 1
          items: { type: string, minLength: 1 }

    SetupForm:
      type: object
      required: [questions]
      properties:
        questions:
          type: array
          description: Those that arise from the answers so far, in the order of asking.
          items: { $ref: "#/components/schemas/FormQuestion" }
        outcome: { $ref: "#/components/schemas/SetupOutcome" }

    SetupOutcome:
      type: object
      description: What the answers come to. It is absent while a question is open.
      required: [goals, keptScope, lostScope, offers]
      properties:
        goals: { type: integer, description: How many atomic goals are visible. }
        keptScope:
          type: array
          description: The entries of the scope that are still visible.
          items: { $ref: "#/components/schemas/ScopeEntry" }
        lostScope:
          type: array
          description: The titles of those that are not.
          items: { type: string }
        lostGoal: { type: string, description: "The title of the active goal, if saving ends it." }
        offers:
          type: array
          description: >-
            The newly selected subjects that the kept scope lacks. If none of the scope is kept,
            the areas to start with. No two hold the same goals.
          items: { $ref: "#/components/schemas/ScopeEntry" }

    ScopeEntry:
      type: object
      required: [goalId, title, goals]
      properties:
        goalId: { type: string }
        title: { type: string }
        goals: { type: integer, description: How many visible atomic goals it holds. }
