# What is due today, and what learners say of themselves. Repeating a write changes nothing more.
paths:
  /api/ui/me/day:
    get:
      operationId: getDay
      summary: Show the whole day, across all curricula
      description: >-
        It covers the curricula that the learner has begun and those of their classes, unless they
        are put aside. The named curriculum only decides whose next goal is among the steps.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      responses:
        "200":
          description: The learner's day.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LearnerDay" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/time-zone:
    put:
      operationId: setTimeZone
      summary: Say in which time zone the learner's days begin
      description: >-
        If the learner has already worked today, it holds from their next day, so that no day's
        cards and reviews come twice. On the learner's own computer, that computer's zone holds.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TimeZoneChoice" }
      responses:
        "200":
          description: The learner's day.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LearnerDay" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/aside:
    put:
      operationId: setAside
      summary: Put a curriculum aside, or take it up again
      description: >-
        While it is aside, it is no part of the day. All progress is kept, and choosing the
        curriculum takes it up again.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AsideChoice" }
      responses:
        "200":
          description: The learner's day.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LearnerDay" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/notes/delete:
    post:
      operationId: deleteNote
      summary: Delete the coach's note on a goal
      description: >-
        The goal may have left the files. If it has no note, nothing changes.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NotesChoice" }
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/detour:
    put:
      operationId: beginDetour
      summary: Begin a check, a review, a rehearsal or a placement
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
    LearnerDay:
      type: object
      required: [day, steps, curricula, putAside, doneToday, doneThisWeek]
      properties:
        day: { type: string, format: date, description: In the learner's time zone. }
        timeZone: { type: string, description: The one set last. Without any, the server's holds. }
        steps:
          type: array
          description: >-
            What is left to do today, in order: what is under way, cards, reviews, and the goals of
            deadlines. A day without those has one next goal, until a goal is shown or missed.
          items: { $ref: "#/components/schemas/DayStep" }
        curricula:
          type: array
          description: >-
            The most urgent first: by the nearest date that has work for today, then by a missed
            review, by anything else that is due, and by the longest wait.
          items: { $ref: "#/components/schemas/CurriculumDay" }
        putAside:
          type: array
          items: { $ref: "#/components/schemas/CurriculumSummary" }
        doneToday: { $ref: "#/components/schemas/WorkDone" }
        doneThisWeek: { $ref: "#/components/schemas/WorkDone" }

    DayStep:
      type: object
      description: Only `cards` has no goal. Only a deadline's goal is `planned`, any other `learn`.
      required: [curriculumId, kind, subject, minutes]
      properties:
        curriculumId: { type: string }
        kind: { type: string, x-vocabulary: [check, placement, cards, review, planned, learn] }
        subject: { type: string, description: "The name of the goal's subject, or of the curriculum." }
        minutes: { type: integer }
        goal: { $ref: "#/components/schemas/GoalSummary" }
        cards: { type: integer, description: Those that are due and today's new ones. }

    CurriculumDay:
      type: object
      required: [curriculum, dueCards, reviews, deadlines, setbacks]
      properties:
        curriculum: { $ref: "#/components/schemas/CurriculumSummary" }
        dueCards: { type: integer }
        reviews: &reviews
          type: array
          description: What is left of today's reviews. None is added once the day's work has begun.
          items: { $ref: "#/components/schemas/GoalSummary" }
        deadlines: &deadlines
          type: array
          description: The nearest first.
          items: { $ref: "#/components/schemas/Deadline" }
        detour: { $ref: "#/components/schemas/Detour" }
        nextGoal: { $ref: "#/components/schemas/GoalSummary" }
        topic: { $ref: "#/components/schemas/GoalSummary", description: The one that holds `nextGoal`. }
        setbacks: &setbacks
          type: array
          description: The latest ten, and all others that have a note.
          items: { $ref: "#/components/schemas/Setback" }

    WorkDone:
      type: object
      description: A week begins on Monday.
      required: [goals, reviews, cards]
      properties:
        goals: { type: integer, description: The goals that were shown. }
        reviews: { type: integer }
        cards: { type: integer, description: The different cards that were practised or tested. }

    Setback:
      type: object
      description: A `not_yet` or a missed review that nothing has mended since.
      required: [goal, kind, day]
      properties:
        goal: { $ref: "#/components/schemas/GoalSummary" }
        kind: { type: string, x-vocabulary: [not_yet, missed_review] }
        day: { type: string, format: date }
        note: { type: string, description: "What the coach found was hard, as plain text." }

    StudyDay:
      type: object
      required: [day, goals, omitted]
      properties:
        day: { type: string, format: date }
        goals:
          type: array
          description: The first five.
          items: { $ref: "#/components/schemas/GoalSummary" }
        omitted: { type: integer }

    TimeZoneChoice:
      type: object
      additionalProperties: false
      required: [timeZone]
      properties:
        timeZone: { type: string, maxLength: 64, description: An IANA name such as Europe/Berlin. }

    AsideChoice:
      type: object
      additionalProperties: false
      required: [curriculumId, isAside]
      properties:
        curriculumId: { type: string, minLength: 1 }
        isAside: { type: boolean }

    Today:
      type: object
      description: What the day asks for, besides the next goal and the decks.
      required: [day, lastDueOn, reviews, deadlines, setbacks, placeable]
      properties:
        day: { type: string, format: date, description: In the learner's time zone. }
        lastDueOn: { type: string, format: date, description: The latest date for a deadline. }
        detour: { $ref: "#/components/schemas/Detour" }
        reviews: *reviews
        deadlines: *deadlines
        setbacks: *setbacks
        placeable:
          type: array
          description: The first three topics of the scope on which a placement is worth taking.
          items: { $ref: "#/components/schemas/GoalSummary" }

    Detour:
      type: object
      description: The check, review or placement that is under way. A topic's review is a rehearsal.
      required: [purpose, goal]
      properties:
        purpose: { type: string, x-vocabulary: [check, review, placement] }
        goal: { $ref: "#/components/schemas/GoalSummary" }

    Deadline:
      type: object
      required: [goals, dueOn, status, sentence, today, todayOmitted, later]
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
        later:
          type: array
          description: The plan for up to seven days after today.
          items: { $ref: "#/components/schemas/StudyDay" }
        rehearsalFrom: { type: string, format: date, description: The first spare day. }
        outOfReach: { type: boolean, description: True if no learner could keep the plan. }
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
        receipt: { $ref: "#/components/schemas/Receipt" }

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

    NotesChoice:
      type: object
      additionalProperties: false
      properties:
        curriculumId: *curriculum
        goalId: { type: string, minLength: 1, description: "Without it, those of all curricula go." }

    DetourChoice:
      type: object
      additionalProperties: false
      required: [curriculumId, goalId, purpose]
      properties:
        curriculumId: *curriculum
        goalId: { type: string, minLength: 1, description: "A tutor goal, or a topic to rehearse or place in." }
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
