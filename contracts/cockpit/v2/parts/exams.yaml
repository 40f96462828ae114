# Handing exams in. An answer is never logged, and never reaches a teacher.
paths:
  /api/ui/me/exam:
    get:
      operationId: getExam
      summary: Show an exam, and the hand-in that waits for its marking
      description: >-
        An exam that a class holds back gets `conflict`, with a message that names the date.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/GoalId"
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      responses:
        "200":
          description: The task, without solution, rubric or pass mark.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Exam" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/exam/hand-in:
    post:
      operationId: handInExam
      summary: Hand an answer in
      description: >-
        Any exam that can be started will do, and the active goal stays. The answer is kept as it is.
        Sending it again gets the same receipt, and another answer gets `conflict`. A learner can
        keep 200 answers.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ExamAnswer" }
      responses:
        "200":
          description: The hand-in with its receipt.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/HandIn" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/exam/on-paper:
    post:
      operationId: handInOnPaper
      summary: Say that an exam was done on paper
      description: >-
        The coach then asks for the work in the chat. It gets no receipt, and `conflict` where a class
        demands one. Repeating it changes nothing more.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ExamOnPaper" }
      responses:
        "200":
          description: The hand-in.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/HandIn" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/exam-answers:
    get:
      operationId: listExamAnswers
      summary: List the answers that were handed in
      description: >-
        Those of all curricula, also of one that is gone.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      responses:
        "200":
          description: The answers.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/KeptAnswers" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/exam-answers/delete:
    post:
      operationId: deleteExamAnswer
      summary: Delete an answer that was handed in
      description: >-
        The attempt keeps its id and receipt. One that was not marked yet ends as not passed, and the
        next is a retake. So does work on paper. Repeating it changes nothing more.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AttemptChoice" }
      responses:
        "200":
          description: The answers that are left.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/KeptAnswers" }
        "401": { $ref: "#/components/responses/Unauthorized" }

components:
  schemas:
    Exam:
      type: object
      required: [goalId, title, taskHtml, maxPoints, maxLength, allowsPaper, canHandIn, isRetake, nextNumber]
      properties:
        goalId: { type: string }
        title: { type: string }
        taskHtml: { type: string }
        maxPoints: { type: number }
        maxLength: { type: integer, description: The most characters that an answer may have. }
        allowsPaper: { type: boolean, description: False where a class demands a receipt. }
        canHandIn:
          type: boolean
          description: False while a hand-in waits, and for an exam that is mastered or cannot be started.
        isRetake: { type: boolean, description: Whether handing in now would make a retake. }
        nextNumber: { type: integer, description: The `number` to send with the next hand-in. }
        handIn:
          $ref: "#/components/schemas/HandIn"
          description: The one that waits for its marking.

    HandIn:
      type: object
      required: [attemptId, handedInAt, isOnPaper, isWaiting]
      properties:
        attemptId: { type: string }
        handedInAt: { type: string, format: date-time }
        isOnPaper: { type: boolean }
        isWaiting: { type: boolean, description: It has not been marked yet. }
        receipt:
          $ref: "#/components/schemas/Receipt"
          description: Work on paper has none, and neither has an answer that came with an import.
        answer: { type: string, description: "Plain text, exactly as it was handed in." }

    Receipt:
      type: object
      description: This server had the attempt's answer at this time, and gives the coach no other.
      required: [attemptId, handedInAt]
      properties:
        attemptId: { type: string }
        handedInAt: { type: string, format: date-time }

    ExamOnPaper:
      type: object
      additionalProperties: false
      required: [curriculumId, goalId]
      properties: &exam
        curriculumId: &id { type: string, minLength: 1 }
        goalId: *id
        number:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The exam's `nextNumber`. With it, a retry after the marking is no new attempt.

    ExamAnswer:
      type: object
      additionalProperties: false
      required: [curriculumId, goalId, answer]
      properties:
        <<: *exam
        answer:
          type: string
          minLength: 1
          maxLength: 20000
          pattern: "^[^\\x00]*$"
          description: Plain text that is not blank.

    AttemptChoice:
      type: object
      additionalProperties: false
      required: [attemptId]
      properties:
        attemptId: { type: string, pattern: "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$" }

    KeptAnswers:
      type: object
      required: [answers]
      properties:
        answers:
          type: array
          description: The latest first.
          items: { $ref: "#/components/schemas/KeptAnswer" }

    KeptAnswer:
      type: object
      required: [handIn]
      properties:
        title: { type: string, description: Absent if none of the learner's curricula has the exam any more. }
        handIn: { $ref: "#/components/schemas/HandIn" }
