# What is due today, and what learners say of themselves. Repeating a write changes nothing more.
paths:
  /api/ui/me/detour:
    put:
      operationId: beginDetour
      summary: Begin a check, a review or a placement
      description: >-
        The next chat takes it up, and then returns to the goal being learned. It replaces another
        one that is under way. The Custom GPTs do not see it.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DetourChoice" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/detour/end:
    post:
      operationId: endDetour
      summary: Leave the check, review or placement of this goal or topic
      description: >-
        A placement's answers so far still count. If this one is not under way, nothing changes.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GoalInCurriculum" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/assumptions:
    post:
      operationId: assumeKnown
      summary: Mark a goal or a topic as known
      description: >-
        Its open tutor goals become assumed. Cards and exams have to be done.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GoalInCurriculum" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/assumptions/undo:
    post:
      operationId: undoAssumptions
      summary: Open the assumed goals of a goal or topic again
      description: >-
        It does not matter where they came from. What has been shown stays.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GoalInCurriculum" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/placements/undo:
    post:
      operationId: undoPlacement
      summary: Take back all that one placement has credited
      description: >-
        What has been shown since stays. If nothing is left of the placement, nothing changes.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlacementChoice" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/deadline:
    put:
      operationId: setDeadline
      summary: Add a deadline, or change its date
      description: >-
        A deadline is known by its goals, in any order. A learner can have ten in a curriculum.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DeadlineChoice" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/deadline/remove:
    post:
      operationId: removeDeadline
      summary: Remove the deadline of these goals
      description: >-
        If they have none, nothing changes.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DeadlineGoals" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

components:
  schemas:
    Today:
      type: object
      description: What the day asks for, besides the next goal and the decks.
      required: [day, lastDueOn, reviews, deadlines, placeable]
      properties:
        day: { type: string, format: date, description: In the deployment's time zone. }
        lastDueOn: { type: string, format: date, description: The latest date for a deadline. }
        detour: { $ref: "#/components/schemas/Detour" }
        reviews:
          type: array
          description: What is left of today's reviews, at most three.
          items: { $ref: "#/components/schemas/GoalSummary" }
        deadlines:
          type: array
          description: The nearest first.
          items: { $ref: "#/components/schemas/Deadline" }
        placeable:
          type: array
          description: The first three topics of the scope on which a placement is worth taking.
          items: { $ref: "#/components/schemas/GoalSummary" }

    Detour:
      type: object
      description: The check, review or placement that is under way.
      required: [purpose, goal]
      properties:
        purpose: { type: string, x-vocabulary: [check, review, placement] }
        goal: { $ref: "#/components/schemas/GoalSummary" }

    Deadline:
      type: object
      required: [goals, dueOn, status, sentence, today, todayOmitted]
      properties:
        goals:
          type: array
          description: Its visible goals and topics. Their ids name the deadline in a request.
          items: { $ref: "#/components/schemas/GoalSummary" }
        dueOn: { type: string, format: date }
        status: { type: string, x-vocabulary: [done, on_track, behind, overdue] }
        sentence: { type: string, description: The status in the words that the coach gets too. }
        today:
          type: array
          description: The first five of the goals that are left for today.
          items: { $ref: "#/components/schemas/GoalSummary" }
        todayOmitted: { type: integer }
        classId:
          type: string
          description: Of the class that has assigned it. The learner can neither move nor remove it.

    Placement:
      type: object
      required: [placementId, takenAt, credited]
      properties:
        placementId: { type: string }
        takenAt: { type: string, format: date-time }
        credited: { type: integer, description: How many goals are still assumed because of it. }

    ExamAttempt:
      type: object
      required: [day, passed, maxPoints, isRetake]
      properties:
        day: { type: string, format: date }
        passed: { type: boolean }
        points: { type: number, description: Absent if the coach gave none. }
        maxPoints: { type: number }
        isRetake: { type: boolean, description: The solution may have been known. }

    GoalInCurriculum:
      type: object
      additionalProperties: false
      required: [curriculumId, goalId]
      properties:
        curriculumId: &curriculum
          type: string
          minLength: 1
          description: If the learner has switched to another, the request gets `conflict`.
        goalId: { type: string, minLength: 1 }

    DetourChoice:
      type: object
      additionalProperties: false
      required: [curriculumId, goalId, purpose]
      properties:
        curriculumId: *curriculum
        goalId: { type: string, minLength: 1, description: "A tutor goal, or a placement's topic." }
        purpose: { type: string, enum: [check, review, placement] }

    PlacementChoice:
      type: object
      additionalProperties: false
      required: [curriculumId, placementId]
      properties:
        curriculumId: *curriculum
        placementId: { type: string, minLength: 1 }

    DeadlineGoals:
      type: object
      additionalProperties: false
      required: [curriculumId, goalIds]
      properties:
        curriculumId: *curriculum
        goalIds: &goals
          type: array
          minItems: 1
          maxItems: 1000
          items: { type: string, minLength: 1 }

    DeadlineChoice:
      type: object
      additionalProperties: false
      required: [curriculumId, goalIds, dueOn]
      properties:
        curriculumId: *curriculum
        goalIds: *goals
        dueOn: { type: string, format: date, description: From `day` to `lastDueOn` of `Today`. }
