# The goals of the learner's course.
paths:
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

components:
  schemas:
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

    GoalChoice:
      type: object
      additionalProperties: false
      required: [goalId]
      properties:
        goalId: { type: string, minLength: 1 }
