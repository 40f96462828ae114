# The goals of the learner's course.
paths:
  /api/ui/me/active-goal:
    put:
      operationId: setActiveGoal
      summary: Make a goal of the frontier the active one
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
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
        - $ref: "#/components/parameters/Curriculum"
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

  /api/ui/me/areas:
    get:
      operationId: getAreas
      summary: Show the course at a glance
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      responses:
        "200":
          description: The areas. There are none until personalization is complete.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Areas" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/goals/list:
    post:
      operationId: listGoals
      summary: List a topic's parts, or the goals that have a status
      x-reads-only: true
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GoalListing" }
      responses:
        "200":
          description: A page of goals, in the course's order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GoalPage" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/goals/search:
    post:
      operationId: searchGoals
      summary: Search the visible goals and topics
      description: The query is neither stored nor logged. It is in the body, since proxies log URLs.
      x-reads-only: true
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GoalSearch" }
      responses:
        "200":
          description: A page of hits, the best first. None means that the course has no such goal.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GoalPage" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/goal:
    get:
      operationId: getGoal
      summary: Describe one visible goal
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/GoalId"
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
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
      parameters:
        - $ref: "#/components/parameters/Curriculum"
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
        line: { type: string, description: "The start of its description, as plain text." }
        kind: { type: string, x-vocabulary: [topic, tutor, memory, exam] }
        status:
          type: string
          description: >-
            `waiting` is for missed cards and held exams, and `outside` means the scope. A topic has
            the most pressing status among its goals.
          x-vocabulary: [mastered, active, available, locked, waiting, outside]
        assumed:
          type: boolean
          description: True if it is `mastered`, but has not been shown, or not all of it.
        checked:
          type: boolean
          description: True if a run of exercises has checked it, or all of it.
        hasExercises: { type: boolean, description: "True if `nextExercise` has any for it, or for a goal in it." }
        subjectNumber: { type: integer, description: "Tells the subjects of one curriculum apart, from 0." }
        progress: { $ref: "#/components/schemas/Count" }

    Areas:
      type: object
      required: [areas, statuses]
      properties:
        top: { $ref: "#/components/schemas/GoalSummary" }
        areas:
          type: array
          description: >-
            The topics of the first level at which there is a choice, at most 50. The top goal comes
            first if they do not make up that level.
          items: { $ref: "#/components/schemas/Area" }
        statuses:
          type: array
          description: How many atomic goals of the course have each status that occurs.
          items: { $ref: "#/components/schemas/StatusCount" }

    Area:
      type: object
      required: [goal, tiles]
      properties:
        goal: { $ref: "#/components/schemas/GoalSummary" }
        tiles:
          type: array
          description: >-
            Runs of its atomic goals that have one status, in the course's order. An area of more
            than 400 goals has one run for each status instead, scaled to about 400 tiles in all.
          items: { $ref: "#/components/schemas/StatusCount" }

    StatusCount:
      type: object
      required: [status, count]
      properties:
        status:
          type: string
          description: Here `mastered` means shown.
          x-vocabulary: [mastered, assumed, active, available, locked, waiting, outside]
        count: { type: integer }
        checked: { type: integer, description: "How many of these mastered goals are checked, if any." }

    GoalListing:
      type: object
      additionalProperties: false
      properties:
        topicId:
          type: string
          minLength: 1
          description: By default the first topic from the top that has several parts.
        status: { $ref: "#/components/schemas/StatusFilter" }
        skip: &skip
          type: integer
          minimum: 0
          maximum: 1000000
          description: How many goals the earlier pages had.

    GoalSearch:
      type: object
      additionalProperties: false
      required: [query]
      properties:
        query: { type: string, minLength: 1, maxLength: 200 }
        status: { $ref: "#/components/schemas/StatusFilter" }
        skip: *skip

    StatusFilter:
      type: string
      description: Asks for the atomic goals with this status, however deep. `mastered` means shown.
      enum: [mastered, assumed, active, available, locked, waiting, outside]

    GoalPage:
      type: object
      required: [rows, omitted]
      properties:
        rows:
          type: array
          description: At most 60.
          items: { $ref: "#/components/schemas/GoalRow" }
        omitted: { type: integer, description: How many more follow. }

    GoalRow:
      type: object
      required: [goal]
      properties:
        goal: { $ref: "#/components/schemas/GoalSummary" }
        place: { type: string, description: The title of the topic that holds it. }
        startWith: { $ref: "#/components/schemas/GoalSummary" }

    Lock:
      type: object
      description: Why a goal or topic is locked.
      required: [required]
      properties:
        required:
          type: array
          description: The unfinished topics and goals that the curriculum requires for it.
          items: { $ref: "#/components/schemas/GoalSummary" }
        startWith: { $ref: "#/components/schemas/GoalSummary" }

    Foundations:
      type: object
      description: Unmastered prerequisites outside the scope. They lock nothing.
      required: [goals, hasMore]
      properties:
        goals:
          type: array
          description: The first one to three.
          items: { $ref: "#/components/schemas/GoalSummary" }
        hasMore: { type: boolean }

    GoalDetail:
      type: object
      description: Fields named `…Html` hold sanitised HTML with MathML.
      required: [goal, descriptionHtml, topics, links]
      properties:
        goal: { $ref: "#/components/schemas/GoalSummary" }
        descriptionHtml: { type: string }
        topics:
          type: array
          description: The topics above it, outermost first.
          items: { $ref: "#/components/schemas/GoalSummary" }
        lock: { $ref: "#/components/schemas/Lock" }
        foundations: { $ref: "#/components/schemas/Foundations" }
        curriculumId: { type: string, description: The curriculum in which the id was looked up. }
        picture: { $ref: "#/components/schemas/Picture" }
        links:
          type: array
          items: { $ref: "#/components/schemas/Link" }
        exam: { $ref: "#/components/schemas/ExamTask" }
        deck: { $ref: "#/components/schemas/Deck" }
        masteredAt: { type: string, format: date-time }
        assumedBy: { type: string, x-vocabulary: [learner, placement, exercises] }
        purposes:
          type: array
          description: The detours that can begin with it, if any.
          items: { type: string, x-vocabulary: [check, review, placement] }
        assumable: { type: integer, description: "How many goals `assumeKnown` would mark, if any." }
        placements:
          type: array
          description: Those that were taken on this topic, or have credited this goal, if any.
          items: { $ref: "#/components/schemas/Placement" }
        attempts:
          type: array
          description: Of an exam that has been sat, oldest first.
          items: { $ref: "#/components/schemas/ExamAttempt" }
        setback: { $ref: "#/components/schemas/Setback" }
        imported: { type: boolean, description: Whether the mastery came from an import. }
        returnAt: { type: string, format: date-time, description: "When its missed cards return, or a held exam opens." }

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
        isHandedIn: { type: boolean, description: Set if a hand-in waits for its marking. }
        needsReceipt: { type: boolean, description: Set if a class lets no chat mark it before a hand-in. }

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
        assumed: { type: integer, description: "How many of those are not shown, if any." }

    GoalChoice:
      type: object
      additionalProperties: false
      required: [goalId]
      properties:
        goalId: { type: string, minLength: 1 }
        curriculumId:
          type: string
          minLength: 1
          description: >-
            The curriculum that is meant. If the learner has switched to another, where the same id
            may name another goal, the request is refused with `conflict`.
