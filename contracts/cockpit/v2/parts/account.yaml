# The learner's key, their sessions and their data.
paths:
  /api/ui/learners:
    post:
      operationId: createLearner
      x-quotas: [new_learners]
      summary: Create a learner
      description: >-
        The server keeps only the ID's hash and cannot restore it. A caller that brings the ID can
        repeat the request after a lost reply: if a learner has that ID, nothing changes.
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/IdChoice" }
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
      summary: Trade a ticket for the owner's key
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
          description: The keys of this computer's one learner.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OwnerLogin" }
        "403": { $ref: "#/components/responses/InvalidTicket" }

  /api/ui/owner/open:
    post:
      operationId: openCockpit
      summary: Open the cockpit in the owner's browser
      description: >-
        Only on a learner's own computer, and only with the `reopenKey` of an earlier login. The
        ticket goes through the data folder to the browser of the user who runs the coach, never to
        the caller. A server answers that this is switched off.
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
        "403": { $ref: "#/components/responses/InvalidTicket" }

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
      description: >-
        Progress stays. The old ID, all sessions and all start codes stop working. A caller that
        brings the new ID loses nothing with the reply: one of the two IDs opens the learner.
        For the last 20 old IDs, the message of `unknown_learner` says that they were replaced.
      security: [{ skillpilotId: [] }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/IdChoice" }
      responses:
        "200":
          description: The new ID, returned this once.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewLearner" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "403": { $ref: "#/components/responses/NotOnOwnComputer" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/qr-code:
    post:
      operationId: makeQrCode
      summary: Encode a link as a QR code
      description: The link may hold a key, so it travels in the body. It is not stored.
      x-reads-only: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/QrCodeRequest" }
      responses:
        "200":
          description: The code.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/QrCode" }

  /api/ui/me/export/v2:
    get:
      operationId: exportLearnerV2
      x-queue: transfers
      summary: Export the learner's data in format 2, which release 1.1.0 can import
      security: [{ skillpilotId: [] }]
      responses:
        "200":
          description: The export. It holds no ID and no session.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LearnerExportV2" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/export/v3:
    get:
      operationId: exportLearnerV3
      x-queue: transfers
      summary: Export all of the learner's data, in format 3
      security: [{ skillpilotId: [] }]
      responses:
        "200":
          description: The export. It holds no ID and no session.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LearnerExportV3" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/import:
    post:
      operationId: importLearner
      x-queue: transfers
      x-quotas: [imports, imported_mb]
      summary: Import an export
      description: >-
        All or nothing, and only for a learner without masteries, cards, reviews, attempts,
        deadlines or a detour. Deadlines and a detour are no obstacle if the file holds the very
        same. Everything is marked as imported. Of two entries for one curriculum, mastery or card,
        the later in its list is kept. The three ids of a card may together take 2,600 bytes of
        UTF-8. Values that contradict their descriptions are refused.
      x-max-body-bytes: 67108864
      security: [{ skillpilotId: [] }]
      parameters:
        - name: course
          in: query
          description: Whose curriculum and active goal the learner has afterwards. By default the file's.
          schema: { type: string, enum: [file, own] }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LearnerImport" }
      responses:
        "200":
          description: How much was imported.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ImportReceipt" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

components:
  schemas:
    NewLearner:
      type: object
      required: [skillpilotId]
      properties:
        skillpilotId: { type: string }

    IdChoice:
      type: object
      description: Open, because these operations ignored any body in version 1.0.
      properties:
        newId:
          type: string
          description: >-
            A version 4 UUID in lower case, from a cryptographic random source. Without it, the
            server draws one.
          minLength: 36
          maxLength: 36
          pattern: "^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$"

    QrCodeRequest:
      type: object
      additionalProperties: false
      required: [link]
      properties:
        link: { type: string, minLength: 1, maxLength: 320, pattern: "^[!-~]+$" }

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
        skillpilotId:
          type: string
          description: Works until the process that serves the cockpit ends.
        reopenKey:
          type: string
          description: Lasts, and allows only `openCockpit`.

    CockpitLink:
      type: object
      description: The goal of a link from the chat, which the new tab is to show.
      additionalProperties: false
      properties:
        curriculumId: { type: string, minLength: 1, maxLength: 255 }
        goalId: { type: string, minLength: 1, maxLength: 1000 }
        reopenKey: { type: string, maxLength: 36, pattern: "^[0-9a-f-]+$" }

    OpenedCockpit:
      type: object
      required: [opened]
      properties:
        opened: { type: boolean }

    Account:
      type: object
      required: [sessions, canImport]
      properties:
        sessions:
          type: array
          items: { $ref: "#/components/schemas/ChatSession" }
        canImport: { type: boolean, description: Whether the learner has no progress yet. }
        hasImport:
          type: boolean
          description: Present if the learner has imported progress, which tells that an import has finished.

    ChatSession:
      type: object
      required: [handle, provider, startedAt, expiresAt]
      properties:
        handle: { type: string, description: Names the session here. No chat accepts it. }
        provider: { type: string, description: "Such as `openai`, `claude`, `open` or `actions`." }
        appId: { type: string, description: The one that its launch named. }
        curriculumTitle: { type: string, description: Of the curriculum that the chat is in now. }
        goalTitle: { type: string, description: Of the goal that was active when the chat began. }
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
        unknownMasteries:
          type: integer
          description: >-
            How many of the masteries belong to no goal that the learner can reach here. They are
            kept, and count once the goal is added. Left out if there are none.
        unknownCards: { type: integer, description: The same for the cards. }

    LearnerExportV2:
      type: object
      description: >-
        What is stored about a learner, in every curriculum, also for goals that have left the
        files. Closed, because it is a request too. A new field takes a new `formatVersion`.
      additionalProperties: false
      required: [format, formatVersion, enrollments, masteries, cards, reviewLogs, attempts, agendas]
      properties: &format-2
        format: { type: string, const: skillpilot-learner }
        formatVersion: { type: string, const: "2" }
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
          items: { $ref: "#/components/schemas/ExportedEnrollmentV2" }
        masteries:
          type: array
          items: { $ref: "#/components/schemas/ExportedMasteryV2" }
        cards:
          type: array
          items: { $ref: "#/components/schemas/ExportedCardV2" }
        reviewLogs:
          type: array
          items: { $ref: "#/components/schemas/ExportedReviewLog" }
        attempts:
          type: array
          description: In the order in which they were saved.
          items: { $ref: "#/components/schemas/ExportedAttempt" }
        agendas:
          type: array
          items: { $ref: "#/components/schemas/ExportedAgenda" }

    ExportedAnswer:
      type: object
      additionalProperties: false
      required: [groupId, landscapeId, values, completed]
      properties:
        groupId: { type: string, maxLength: 255, description: Empty in a curriculum without a flow. }
        landscapeId: { type: string, maxLength: 255, description: Empty if it is about none. }
        values: &names
          type: array
          maxItems: 65536
          items: { type: string, maxLength: 1000 }
        completed: { type: boolean, description: The learner ended the question below its maximum. }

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
        rating: { type: string, enum: [again, hard, good, easy] }
        verified: { type: boolean, description: "Tested by the coach, not practised in the cockpit." }
        imported: &imported
          type: boolean
          description: It came from an import. An import sets this, whatever the file says.

    LearnerExportV3:
      type: object
      description: Format 2, the exams that were opened or handed in, the coach's notes, exercises, and more of each agenda.
      additionalProperties: false
      required: [format, formatVersion, enrollments, masteries, cards, reviewLogs, attempts, agendas, openedExams]
      properties: &format-3
        <<: *format-2
        formatVersion: { type: string, const: "3" }
        attempts:
          type: array
          description: In the order in which they were saved.
          items: { $ref: "#/components/schemas/ExportedAttemptV3" }
        openedExams:
          type: array
          items: { $ref: "#/components/schemas/ExportedOpenedExam" }
        handIns:
          type: array
          description: In the order in which they were handed in. At most 200 have an answer.
          items: { $ref: "#/components/schemas/ExportedHandIn" }
        ownCourses:
          type: array
          maxItems: 1001
          items: { $ref: "#/components/schemas/ExportedCourse" }
        agendas:
          type: array
          items: { $ref: "#/components/schemas/ExportedAgendaV3" }
        notes:
          type: array
          items: { $ref: "#/components/schemas/ExportedNote" }
        masteries:
          type: array
          items: { $ref: "#/components/schemas/ExportedMasteryV3" }
        exercises:
          type: array
          items: { $ref: "#/components/schemas/ExportedExercise" }

    LearnerImport:
      type: object
      description: An export in any format. A file has only the fields of its format.
      additionalProperties: false
      required: [format, formatVersion, enrollments, masteries, cards, reviewLogs]
      properties:
        <<: *format-3
        formatVersion: { type: string, enum: ["1", "2", "3"] }

    ExportedEnrollmentV2:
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
        scope: *names
        activeGoalId:
          <<: *id
          description: Where the learner was on leaving this curriculum for another.

    ExportedMasteryV2:
      type: object
      additionalProperties: false
      required: [landscapeId, goalId, goalIdWasUnique, masteredAt]
      properties: &mastery
        landscapeId: *id
        goalId: *id
        goalIdWasUnique: &was-unique
          type: boolean
          description: No other landscape had this goal id, so it may follow the goal to another file.
        masteredAt: *instant
        imported: *imported
        assumption: { $ref: "#/components/schemas/ExportedAssumption" }
        schedule: { $ref: "#/components/schemas/ExportedGoalSchedule" }

    ExportedAssumption:
      type: object
      description: The goal has not been shown. Without `placement`, the learner marked it as known.
      additionalProperties: false
      properties:
        placement: { $ref: "#/components/schemas/ExportedPlacementResult" }

    ExportedPlacementResult:
      type: object
      description: The placement that credited the goal.
      additionalProperties: false
      required: [topicId, endedAt]
      properties:
        topicId: *id
        endedAt: *instant

    ExportedGoalSchedule:
      type: object
      description: A shown goal's FSRS state. An assumed goal has none. `dueOn` is not before `reviewedOn`.
      additionalProperties: false
      required: [stability, difficulty, reviewedOn, dueOn]
      properties:
        stability: { type: number, minimum: 0.001, maximum: 1.0e+30, description: In days. }
        difficulty: { type: number, minimum: 1, maximum: 10 }
        reviewedOn: &day
          type: string
          description: A day in the server's time zone, in the years 1000 to 8999.
          format: date
          pattern: '^[1-8][0-9]{3}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$'
        dueOn: *day

    ExportedCardV2:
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
        firstReviewedAt: *instant

    ExportedAttempt:
      type: object
      description: How an exam, a check or a review went, a lesson that fell short, or a placement and each of its checks.
      additionalProperties: false
      required: [landscapeId, goalId, goalIdWasUnique, day, purpose, passed]
      properties: &attempt
        landscapeId: *id
        goalId: *id
        goalIdWasUnique: *was-unique
        day: *day
        purpose: { type: string, enum: [learn, check, review, placement] }
        passed: { type: boolean }
        exam: { $ref: "#/components/schemas/ExportedExamResult" }
        imported: *imported

    ExportedAttemptV3:
      type: object
      additionalProperties: false
      required: [landscapeId, goalId, goalIdWasUnique, day, purpose, passed]
      properties:
        <<: *attempt
        openedBefore: { type: boolean, description: "The exam had been opened and left, so this was a retake." }
        attemptId: &attempt-id
          type: string
          pattern: "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"
          description: Only an exam that was handed in has one.
        receiptAt:
          <<: *instant
          description: The time on its receipt. After an import it is kept, and counts as no receipt.
        isSealed: { type: boolean, description: A class had locked the solution until the hand-in. }

    ExportedHandIn:
      type: object
      description: An exam that was handed in. After an import it has no receipt, and is a retake.
      additionalProperties: false
      required: [landscapeId, goalId, goalIdWasUnique, attemptId, handedInAt, maxPoints, isOnPaper, isWaiting]
      properties:
        landscapeId: *id
        goalId: *id
        goalIdWasUnique: *was-unique
        attemptId: *attempt-id
        handedInAt: *instant
        maxPoints: { type: number, exclusiveMinimum: 0, maximum: 1000000 }
        isOnPaper: { type: boolean }
        isWaiting: { type: boolean, description: It has not been marked yet. }
        answer:
          type: string
          minLength: 1
          maxLength: 20000
          pattern: "^[^\\x00]*$"
          description: Absent for work on paper, and once it is deleted.
        imported: *imported

    ExportedOpenedExam:
      type: object
      description: An exam that the learner has opened. After an import, any attempt at it is a retake.
      additionalProperties: false
      required: [landscapeId, goalId, goalIdWasUnique]
      properties:
        landscapeId: *id
        goalId: *id
        goalIdWasUnique: *was-unique

    ExportedExamResult:
      type: object
      description: Only with the purpose `learn`. `points` are at most `maxPoints`.
      additionalProperties: false
      required: [maxPoints]
      properties:
        points: { type: number, minimum: 0, maximum: 1000000 }
        maxPoints: { type: number, exclusiveMinimum: 0, maximum: 1000000 }

    ExportedAgenda:
      type: object
      description: What is planned or under way in one curriculum.
      additionalProperties: false
      required: [curriculumId, deadlines]
      properties: &agenda
        curriculumId: *id
        detour: { $ref: "#/components/schemas/ExportedDetour" }
        deadlines:
          type: array
          description: No two are for the same goals.
          maxItems: 10
          items: { $ref: "#/components/schemas/ExportedDeadline" }

    ExportedAgendaV3:
      type: object
      additionalProperties: false
      required: [curriculumId, deadlines]
      properties:
        <<: *agenda
        rehearsal:
          $ref: "#/components/schemas/ExportedPlacement"
          description: It makes the detour, a check or a review, one step of a rehearsal.
        reviews: { $ref: "#/components/schemas/ExportedDaysReviews" }
        isPutAside: { type: boolean }

    ExportedDaysReviews:
      type: object
      description: The reviews that were last listed for a day.
      additionalProperties: false
      required: [day, goalIds]
      properties:
        day: *day
        goalIds: { type: array, maxItems: 20, items: *id }

    ExportedNote:
      type: object
      description: What the coach wrote on what was hard about a goal.
      additionalProperties: false
      required: [landscapeId, goalId, goalIdWasUnique, text]
      properties:
        landscapeId: *id
        goalId: *id
        goalIdWasUnique: *was-unique
        text: { <<: *id, maxLength: 200 }

    ExportedMasteryV3:
      type: object
      additionalProperties: false
      required: [landscapeId, goalId, goalIdWasUnique, masteredAt]
      properties:
        <<: *mastery
        checkedAt:
          <<: *instant
          description: When a run of exercises checked it. After an import it counts as shown only.
        byExercises: { type: boolean, description: It is assumed because its few exercises were solved. }

    ExportedExercise:
      type: object
      description: The work on one exercise.
      additionalProperties: false
      required:
        [landscapeId, goalId, goalIdWasUnique, exerciseId, hints, wasRight, isInRun, isSolved, asked,
         misses, isFlagged]
      properties:
        landscapeId: *id
        goalId: *id
        goalIdWasUnique: *was-unique
        exerciseId: *id
        last: { $ref: "#/components/schemas/ExportedExerciseDay" }
        hints: &tally { type: integer, minimum: 0, maximum: 1000000 }
        wasRight: { type: boolean, description: "On its last day, at once and without help." }
        isInRun: { type: boolean, description: An imported run never checks a goal. }
        isSolved: { type: boolean, description: Since the goal was last reached. }
        asked: { <<: *tally, description: On how many days. }
        misses: *tally
        missedAt: { <<: *instant, description: While the miss is kept for the coach. }
        typed: { <<: *id, maxLength: 5000, description: The wrong answer of that miss. }
        isFlagged: { type: boolean }
        imported: *imported

    ExportedExerciseDay:
      type: object
      description: The last day on which an exercise was begun, and how far it came.
      additionalProperties: false
      required: [day, begunAt, stage]
      properties:
        day: *day
        begunAt: *instant
        stage: { type: string, enum: [hinted, wrong, closed] }

    ExportedDetour:
      type: object
      description: What interrupts the goal being learned. Exactly a placement has `placement`.
      additionalProperties: false
      required: [purpose, goalId]
      properties:
        purpose: { type: string, enum: [check, review, placement] }
        goalId: *id
        placement: { $ref: "#/components/schemas/ExportedPlacement" }

    ExportedPlacement:
      type: object
      additionalProperties: false
      required: [topicId, checks]
      properties:
        topicId: *id
        checks:
          type: array
          description: Those made so far. Each is of another goal, and none of the detour's own.
          maxItems: 100
          items: { $ref: "#/components/schemas/ExportedCheck" }

    ExportedCheck:
      type: object
      additionalProperties: false
      required: [goalId, passed]
      properties:
        goalId: *id
        passed: { type: boolean }

    ExportedDeadline:
      type: object
      description: "`dueOn` is from `setOn` to 1,098 days later."
      additionalProperties: false
      required: [goalIds, dueOn, setOn, openAtFirst]
      properties:
        goalIds:
          type: array
          description: At least one, and none twice.
          maxItems: 65536
          items: *id
        dueOn: *day
        setOn: *day
        openAtFirst:
          type: integer
          description: How many of its goals were open when it was set.
          minimum: 0
          maximum: 10000000
