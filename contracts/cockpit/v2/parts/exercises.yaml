# Exercises that the server marks. Fields named `…Html` hold sanitised HTML with MathML.
paths:
  /api/ui/me/exercises/next:
    post:
      operationId: nextExercise
      summary: Get a goal's next exercise
      description: >-
        Any visible tutor goal will do, active or not. The topic of a placement or a rehearsal that
        is under way stands for the goal that it has come to. Asking again gives the same exercise.
      x-reads-only: true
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
        "200":
          description: The exercise without its key, or why there is none.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NextExercise" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/exercises/preview:
    post:
      operationId: previewAnswer
      summary: Show how a mathematical answer is read
      description: >-
        It looks at no exercise, and nothing is stored or logged.
      x-reads-only: true
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TypedAnswer" }
      responses:
        "200":
          description: The readings, or why there is none.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AnswerPreview" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/exercises/answer:
    post:
      operationId: answerExercise
      summary: Have an answer marked
      description: >-
        Only the day's first answer to an exercise counts, and only without a hint. Further tries
        are marked too. `unfinished` and `unreadable` change nothing, so the next answer is still
        the first.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ExerciseAnswer" }
      responses:
        "200":
          description: The mark, and what it has brought about.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MarkedAnswer" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/exercises/hint:
    post:
      operationId: takeHint
      summary: Take a hint
      description: >-
        Before the first answer, it counts as a miss. Repeating it changes nothing more.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/HintChoice" }
      responses:
        "200":
          description: The hints up to this one.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Hints" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/exercises/solution:
    post:
      operationId: showSolution
      summary: Give up, and see the solution
      description: >-
        Before the first answer, it counts as a miss. Repeating it changes nothing more.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ExerciseChoice" }
      responses:
        "200":
          description: The key and the worked solution.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ShownSolution" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/exercises/flag:
    post:
      operationId: flagExercise
      summary: Flag an exercise as faulty, or take that back
      description: >-
        A flagged exercise is not asked again, and counts neither way.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ExerciseFlag" }
      responses:
        "200":
          description: What it has brought about.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ExerciseProgress" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/exercises/judge:
    post:
      operationId: judgeGoal
      summary: Go on without an exercise
      description: >-
        `knows: false` ends the goal's check, review or placement check as missed. `knows: true`
        ends it as passed, only if no exercise is left for today, and never makes it shown. If none
        is under way, nothing changes: `assumeKnown` is for a goal that is being learned.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/OwnJudgement" }
      responses:
        "200":
          description: What it has brought about.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ExerciseProgress" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/exercises/kept:
    get:
      operationId: listKeptExercises
      summary: List the missed exercises with what was typed, and the flagged ones
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      responses:
        "200":
          description: Those of this curriculum. The export has those of all.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/KeptExercises" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/exercises/kept/delete:
    post:
      operationId: deleteTypedAnswers
      summary: Delete typed answers
      description: >-
        The coach is then no longer told of these misses. If there are none, nothing changes.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TypedAnswersChoice" }
      responses:
        "200":
          description: What is left in this curriculum.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/KeptExercises" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

components:
  schemas:
    NextExercise:
      type: object
      required: [goal, purpose]
      properties:
        goal: { $ref: "#/components/schemas/GoalSummary" }
        purpose:
          type: string
          description: A goal that is due is reviewed, even if no review was begun.
          x-vocabulary: [learn, check, review, placement]
        exercise:
          $ref: "#/components/schemas/Exercise"
          description: Absent if none can count today. Then offer the chat, or the learner's own word.
        run:
          $ref: "#/components/schemas/Run"
          description: Absent in a placement, a short review, and once there is no more to reach.
        number: { type: integer, description: "In a placement or rehearsal, which goal of at most 15." }
        message: { type: string, description: What the learner should know about today's exercises. }
        returnOn: { type: string, format: date, description: When seen exercises count again. }

    Exercise:
      type: object
      required: [exerciseId, kind, promptHtml, hintCount]
      properties:
        exerciseId: { type: string }
        kind: { type: string, x-vocabulary: [math, choice, text] }
        promptHtml: { type: string }
        choices:
          type: array
          description: In an order that changes with the learner and the day.
          items: { $ref: "#/components/schemas/Offered" }
        hintCount: { type: integer }
        hintsHtml: { type: array, description: Those taken today., items: { type: string } }
        creditHtml: { type: string, description: Source and licence. Show it with the exercise. }

    Offered:
      type: object
      description: A choice, or a reading of what was typed.
      required: [answer, html]
      properties:
        answer: { type: string, description: What to send as the answer. }
        html: { type: string }

    Run:
      type: object
      description: The right first answers in a row.
      required: [length, missing]
      properties:
        length: { type: integer }
        missing: { type: integer, description: How many more it takes. }

    AnswerPreview:
      type: object
      required: [readings]
      properties:
        readings:
          type: array
          description: One, or two if it is ambiguous, or none.
          items: { $ref: "#/components/schemas/Offered" }
        message: { type: string, description: Unless there is exactly one reading. }

    MarkedAnswer:
      type: object
      required: [verdict, message, progress]
      properties:
        verdict: { type: string, x-vocabulary: [right, wrong, unfinished, unreadable] }
        reason: { type: string, description: "A stable code for the message, such as `reduce`." }
        message: { type: string, description: "The verdict, or what is left to do." }
        readings:
          type: array
          description: Of an ambiguous answer.
          items: { $ref: "#/components/schemas/Offered" }
        solution: { $ref: "#/components/schemas/Solution", description: Only if it is right. }
        progress: { $ref: "#/components/schemas/ExerciseProgress" }

    Solution:
      type: object
      required: [answerHtml]
      properties:
        answerHtml: { type: string }
        workingHtml: { type: string }

    ShownSolution:
      type: object
      required: [solution, progress]
      properties:
        solution: { $ref: "#/components/schemas/Solution" }
        progress: { $ref: "#/components/schemas/ExerciseProgress" }

    Hints:
      type: object
      required: [hintsHtml, progress]
      properties:
        hintsHtml: { type: array, items: { type: string } }
        progress: { $ref: "#/components/schemas/ExerciseProgress" }

    ExerciseProgress:
      type: object
      required: [counts, run]
      properties:
        counts: { type: boolean, description: Whether it was a right first answer without help. }
        run: { $ref: "#/components/schemas/Run" }
        reached:
          type: string
          description: What the goal has just become.
          x-vocabulary: [checked, shown, assumed]
        unlocked:
          type: array
          description: The first three goals that can be started because of that.
          items: { $ref: "#/components/schemas/GoalSummary" }
        ended: { $ref: "#/components/schemas/EndedDetour" }

    EndedDetour:
      type: object
      description: This goal's check, review or placement check has just ended.
      required: [purpose, passed, goesOn, credited]
      properties:
        purpose: { type: string, x-vocabulary: [check, review, placement] }
        passed: { type: boolean }
        goesOn: { type: boolean, description: Whether the placement or rehearsal has another goal. }
        credited: { type: integer, description: The goals that a finished placement has assumed. }

    KeptExercises:
      type: object
      required: [exercises]
      properties:
        exercises: { type: array, items: { $ref: "#/components/schemas/KeptExercise" } }

    KeptExercise:
      type: object
      required: [goalId, goalTitle, exerciseId, isFlagged]
      properties:
        goalId: { type: string }
        goalTitle: { type: string }
        exerciseId: { type: string }
        promptHtml: { type: string, description: Absent if the exercise has left the files. }
        missedAt: { type: string, format: date-time }
        typed: { type: string, description: "The wrong answer, as plain text." }
        isFlagged: { type: boolean }

    TypedAnswer:
      type: object
      additionalProperties: false
      required: [answer]
      properties:
        answer: &answer
          type: string
          maxLength: 5000
          description: Beyond 500 characters, only a choice can be read.

    ExerciseChoice:
      type: object
      additionalProperties: false
      required: [curriculumId, goalId, exerciseId]
      properties:
        curriculumId: &id { type: string, minLength: 1 }
        goalId: *id
        exerciseId: *id

    ExerciseAnswer:
      type: object
      additionalProperties: false
      required: [answerId, curriculumId, goalId, exerciseId, answer]
      properties:
        answerId:
          type: string
          pattern: "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$"
          description: A new UUID for each answer. A retry with it changes nothing, and gets the same reply.
        curriculumId: *id
        goalId: *id
        exerciseId: *id
        answer: *answer

    HintChoice:
      type: object
      additionalProperties: false
      required: [curriculumId, goalId, exerciseId, number]
      properties:
        curriculumId: *id
        goalId: *id
        exerciseId: *id
        number: { type: integer, minimum: 1, maximum: 1000, description: Up to `hintCount`. }

    ExerciseFlag:
      type: object
      additionalProperties: false
      required: [curriculumId, goalId, exerciseId, isFlagged]
      properties:
        curriculumId: *id
        goalId: *id
        exerciseId: *id
        isFlagged: { type: boolean }

    OwnJudgement:
      type: object
      additionalProperties: false
      required: [curriculumId, goalId, knows]
      properties:
        curriculumId: *id
        goalId: *id
        knows: { type: boolean }

    TypedAnswersChoice:
      type: object
      additionalProperties: false
      properties:
        curriculumId: *id
        goalId: { type: string, minLength: 1, description: "Without it, those of all curricula go." }

    ExerciseIntent:
      type: object
      description: Gives the exercise up. The chat's context then has it, with what was typed.
      additionalProperties: false
      required: [type, goalId, exerciseId]
      properties:
        type: { type: string, const: EXERCISE }
        goalId: *id
        exerciseId: *id
