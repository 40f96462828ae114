# What a class asks of its exams. No operation gives a teacher a pupil's answer.
paths:
  /api/classroom/classes/{classId}/exams:
    get:
      operationId: listExams
      summary: List the course's exams, and what the class asks of each
      security: [{ teacherKey: [] }]
      parameters: &class
        - $ref: "#/components/parameters/ClassId"
        - $ref: "#/components/parameters/Language"
      responses: &exams
        "200":
          description: The exams, in course order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ExamList" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
    put:
      operationId: setExamTerms
      summary: Demand a receipt for an exam, or hold it back
      description: >-
        It replaces the exam's earlier terms. They bind a pupil while they are in the class, in
        every curriculum that has the exam. Of two classes' terms, the stricter hold.
      security: [{ teacherKey: [] }]
      parameters: *class
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ExamTerms" }
      responses: *exams

components:
  schemas:
    ExamTerms:
      type: object
      additionalProperties: false
      required: [goalId, needsReceipt]
      properties:
        goalId: { type: string, minLength: 1, maxLength: 255 }
        needsReceipt:
          type: boolean
          description: No chat gets the solution or saves a pass before the pupil has handed an answer in.
        opensOn:
          type: string
          format: date
          description: >-
            Until this day begins, pupils can neither read nor sit the exam. It is at most three
            years ahead. Without it, the exam is open.
        timeZone:
          type: string
          minLength: 1
          maxLength: 64
          description: The IANA zone in which a new `opensOn` begins, for all pupils. By default the server's.

    ExamList:
      type: object
      required: [exams]
      properties:
        exams:
          type: array
          items: { $ref: "#/components/schemas/ClassExam" }

    ClassExam:
      type: object
      required: [goalId, title, needsReceipt, isHeld]
      properties:
        goalId: { type: string }
        title: { type: string }
        needsReceipt: { type: boolean }
        opensOn: { type: string, format: date }
        isHeld: { type: boolean, description: Whether `opensOn` is still to begin. }

    Receipt:
      type: object
      description: >-
        This server had the pupil's answer at this time, and gave the coach no other to mark. It does
        not prove who wrote the answer, or with what help. Work on paper, an answer in the chat and
        an imported attempt have none.
      required: [attemptId, handedInAt, isSealed]
      properties:
        attemptId: { type: string }
        handedInAt: { type: string, format: date-time }
        isSealed:
          type: boolean
          description: >-
            It was the first attempt, and a class had demanded a receipt ever since the pupil opened
            the exam. So this server had given the solution to no chat of theirs.
