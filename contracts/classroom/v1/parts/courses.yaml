# What a class can learn: curricula, their setup questions, and a course's topics.
paths:
  /api/classroom/curricula:
    get:
      operationId: listTeacherCurricula
      summary: List the curricula that a class can have
      security: [{ teacherKey: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The teacher's own material first, then the operator's curricula in their order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CurriculumList" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/classroom/curricula/preview:
    post:
      operationId: previewCourse
      summary: Show the setup questions that follow from some answers
      description: Stores nothing. An answer that does not fit is left out, and its question is open.
      x-reads-only: true
      security: [{ teacherKey: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CourseDraft" }
      responses:
        "200":
          description: The questions, and the size of the course.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CourseForm" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/classroom/classes/{classId}/topics:
    get:
      operationId: openTopic
      summary: List the parts of one topic of the class's course
      security: [{ teacherKey: [] }]
      parameters:
        - $ref: "#/components/parameters/ClassId"
        - $ref: "#/components/parameters/TopicId"
        - $ref: "#/components/parameters/Page"
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The topic and its parts.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OpenedTopic" }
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
      required: [curriculumId, title, isOwn]
      properties:
        curriculumId: { type: string }
        title: { type: string }
        description: { type: string }
        isOwn: { type: boolean, description: Whether it is the teacher's own material. }

    CourseDraft:
      type: object
      additionalProperties: false
      required: [curriculumId]
      properties:
        curriculumId: { type: string, minLength: 1, maxLength: 255 }
        answers:
          type: array
          maxItems: 1000
          description: Of two answers to one question, the later counts.
          items: { $ref: "#/components/schemas/DraftAnswer" }

    CourseForm:
      type: object
      required: [questions, isComplete, goals]
      properties:
        questions:
          type: array
          description: Those that arise from the answers so far, in the order of asking.
          items: { $ref: "#/components/schemas/FormQuestion" }
        isComplete: { type: boolean, description: Whether no question is left for the pupils. }
        goals: { type: integer, description: How many atomic goals these answers leave visible. }
