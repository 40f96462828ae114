# Whom to help tomorrow, and with what.
paths:
  /api/classroom/classes/{classId}/progress:
    get:
      operationId: getProgress
      summary: Show the class's progress in one topic
      description: >-
        The heat map, the difficulties and the exams are those of the opened topic. Who is stuck,
        behind or absent is judged on the whole course.
      security: [{ teacherKey: [] }]
      parameters:
        - $ref: "#/components/parameters/ClassId"
        - $ref: "#/components/parameters/TopicId"
        - $ref: "#/components/parameters/Page"
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The progress of the pupils who are in the class now.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Progress" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/classroom/classes/{classId}/progress.csv:
    get:
      operationId: downloadProgress
      summary: Give the same figures as a table for a spreadsheet
      description: >-
        UTF-8 with a byte order mark. The language sets the headings, and the separator and decimal
        mark that its Excel expects. A text that a spreadsheet would read as a formula, number, date
        or truth value begins with an apostrophe.
      security: [{ teacherKey: [] }]
      parameters:
        - $ref: "#/components/parameters/ClassId"
        - $ref: "#/components/parameters/TopicId"
        - $ref: "#/components/parameters/Page"
        - name: table
          in: query
          description: >-
            By default a row for each pupil, with figures for the topic's parts. `goals` has a
            column for every goal below the topic, `exams` a row for each attempt, and `exercises`
            one for each exercise that was missed or flagged.
          schema: { type: string, enum: [pupils, goals, exams, exercises] }
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The table, with one row of headings.
          content:
            text/csv:
              schema: { type: string }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

components:
  schemas:
    Progress:
      type: object
      required: [today, note, thresholds, opened, pupils, difficulties, difficultiesOmitted, exams, examsOmitted]
      properties:
        today: { type: string, format: date, description: In the server's time zone. }
        note: { type: string, description: "Says what all of this rests on, and that it is no grade." }
        thresholds: { $ref: "#/components/schemas/Thresholds" }
        opened:
          $ref: "#/components/schemas/OpenedTopic"
          description: Its parts are the columns of the heat map.
        pupils:
          type: array
          description: The rows of the heat map, by nickname.
          items: { $ref: "#/components/schemas/PupilProgress" }
        difficulties:
          type: array
          description: At most ten goals, those that most pupils have not yet understood first.
          items: { $ref: "#/components/schemas/Difficulty" }
        difficultiesOmitted: { type: integer }
        exams:
          type: array
          description: At most 200 attempts, the latest first. The CSV has all.
          items: { $ref: "#/components/schemas/ExamAttempt" }
        examsOmitted: { type: integer }
        unmarkedExams:
          type: array
          description: The answers with a receipt that no coach has marked yet, the latest first.
          items: { $ref: "#/components/schemas/UnmarkedExam" }
        missedExercises:
          type: array
          description: At most 20, by how many pupils missed or flagged them. The CSV has all.
          items: { $ref: "#/components/schemas/MissedExercise" }
        missedExercisesOmitted: { type: integer }

    MissedExercise:
      type: object
      description: It names no pupil. Placements and imports do not count.
      required: [goal, exerciseId, promptHtml, asked, missed, times, flagged, commonAnswers]
      properties:
        goal: { $ref: "#/components/schemas/CourseEntry" }
        exerciseId: { type: string }
        promptHtml: { type: string, description: Sanitised HTML with MathML. }
        creditHtml: { type: string }
        asked: { type: integer, description: How many pupils have tried it. }
        missed: { type: integer, description: "How many ever began it with a wrong answer, a hint or giving up." }
        times: { type: integer, description: "How often they did, counting each pupil once a day." }
        flagged: { type: integer, description: How many pupils think that it is faulty. }
        commonAnswers:
          type: array
          description: >-
            Wrong answers of at least three pupils who have not mastered the goal since. A text
            exercise has none.
          items: { $ref: "#/components/schemas/CommonAnswer" }

    CommonAnswer:
      type: object
      required: [html, pupils]
      properties:
        html: { type: string }
        pupils: { type: integer }

    Thresholds:
      type: object
      required: [stuckAfterTries, absentAfterDays]
      properties:
        stuckAfterTries:
          type: integer
          description: >-
            A pupil is stuck on a goal that ended with "not yet" on so many days and was not shown
            since. For a memory goal, those are the days with a miss of a card that is still open.
        absentAfterDays:
          type: integer
          description: >-
            A pupil is absent after so many days without a result in the course, counted from
            joining at the earliest. One who has mastered all of it, with nothing assumed, never is.

    PupilProgress:
      type: object
      required: [pupilId, nickname, joinedOn, total, cells, stuckOn, behindOn, assumedOn, isAbsent]
      properties:
        pupilId: { type: string }
        nickname: { type: string }
        joinedOn: { type: string, format: date }
        recoveredOn:
          type: string
          format: date
          description: If the progress up to that day is a copy, made with a teacher's recovery code.
        awaitsNotice:
          type: boolean
          description: They joined before teachers saw exercises, and none of theirs shows until they are told.
        lastActiveOn:
          type: string
          format: date
          description: The last day with a mastery, an attempt, an exercise or a card in this course. Imports do not count.
        total:
          $ref: "#/components/schemas/Tally"
          description: Of the whole opened topic.
        cells:
          type: array
          description: One for each of its parts.
          items: { $ref: "#/components/schemas/Tally" }
        stuckOn:
          type: array
          description: At most five goals, the one tried last first.
          items: { $ref: "#/components/schemas/Struggle" }
        behindOn:
          type: array
          description: The assignments on which the pupil is behind or overdue, by date.
          items: { $ref: "#/components/schemas/Backlog" }
        assumedOn:
          type: array
          description: The assignments that the pupil has finished only through assumed goals, by date.
          items: { $ref: "#/components/schemas/Backlog" }
        isAbsent: { type: boolean }

    Tally:
      type: object
      description: Atomic goals. The first four count none twice, and the rest are open and untried.
      required: [shown, assumed, imported, notYet]
      properties:
        shown: { type: integer, description: "Shown on this server: to the coach, by recall, in an exam or by exercises." }
        assumed: { type: integer, description: Assumed after a placement or on the pupil's own word. }
        imported: { type: integer, description: Mastered according to a file that the pupil brought. }
        notYet:
          type: integer
          description: "Tried on this server, in a lesson, a test or a placement, and still open."
        checked:
          type: integer
          description: >-
            How many of the shown a run of exercises has checked, if any. That proves right answers,
            and not who gave them.
        cards: { $ref: "#/components/schemas/CardTally" }
        placement: { $ref: "#/components/schemas/PlacementTally" }

    CardTally:
      type: object
      description: The cards of the open memory goals among them. Present once the pupil has begun one.
      required: [total, begun, known, imported]
      properties:
        total: { type: integer }
        begun: { type: integer, description: Practised or tested at least once. }
        known: { type: integer, description: Passed in the coach's test on this server. }
        imported: { type: integer, description: Passed only according to a file that the pupil brought. }

    PlacementTally:
      type: object
      description: >-
        Present if a placement on this server, finished or not, was about these goals. Each goal
        counts with its latest answer. Both counts are 0 if release 1.1.0 ran the placement.
      required: [lastOn, right, wrong]
      properties:
        lastOn: { type: string, format: date }
        right: { type: integer }
        wrong: { type: integer }

    Struggle:
      type: object
      required: [goal, tries, lastTriedOn]
      properties:
        goal: { $ref: "#/components/schemas/CourseEntry" }
        tries: { type: integer, description: On how many days it ended with "not yet". }
        lastTriedOn: { type: string, format: date }

    Backlog:
      type: object
      required: [assignmentId, title, dueDate, open, assumed, goals, isOverdue]
      properties:
        assignmentId: { type: string }
        title: { type: string, description: The titles of its topics. }
        dueDate: { type: string, format: date }
        open: { type: integer }
        assumed: { type: integer, description: "How many are not open, but only assumed." }
        goals: { type: integer }
        isOverdue: { type: boolean }

    Difficulty:
      type: object
      required: [goal, pupilIds, mastered, assumed, imported]
      properties:
        goal: { $ref: "#/components/schemas/CourseEntry" }
        topic: { $ref: "#/components/schemas/CourseEntry" }
        pupilIds:
          type: array
          description: The pupils for whom it fell short outside a placement, and who have not shown it since.
          items: { type: string }
        mastered: { type: integer, description: How many pupils have shown it. }
        assumed: { type: integer, description: For how many it is only assumed. }
        imported: { type: integer, description: How many have it from an import. }

    UnmarkedExam:
      type: object
      required: [pupilId, goal, receipt]
      properties:
        pupilId: { type: string }
        goal: { $ref: "#/components/schemas/CourseEntry" }
        receipt: { $ref: "#/components/schemas/Receipt" }

    ExamAttempt:
      type: object
      required: [pupilId, goal, day, passed, maxPoints, isRetake, isImported]
      properties:
        pupilId: { type: string }
        goal: { $ref: "#/components/schemas/CourseEntry" }
        day: { type: string, format: date }
        passed: { type: boolean }
        points: { type: number, description: If the coach gave them. }
        maxPoints: { type: number }
        isRetake: { type: boolean, description: "The exam was opened or attempted before, so the solution may have been known." }
        receipt: { $ref: "#/components/schemas/Receipt" }
        isImported: { type: boolean }
