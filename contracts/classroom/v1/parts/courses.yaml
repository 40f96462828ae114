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

  /api/classroom/classes/{classId}/topics/search:
    post:
      operationId: searchTopics
      summary: Find topics and goals of the class's course by words
      description: The words travel in the body, so that no log holds them.
      x-reads-only: true
      security: [{ teacherKey: [] }]
      parameters:
        - $ref: "#/components/parameters/ClassId"
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TopicQuery" }
      responses:
        "200":
          description: The best 20 hits.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FoundTopics" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

components:
  schemas:
    TopicQuery:
      type: object
      additionalProperties: false
      required: [query]
      properties:
        query: { type: string, minLength: 1, maxLength: 200 }

    FoundTopics:
      type: object
      required: [hits, omitted]
      properties:
        hits:
          type: array
          items: { $ref: "#/components/schemas/FoundTopic" }
        omitted: { type: integer }

    FoundTopic:
      type: object
      required: [entry, path]
      properties:
        entry: { $ref: "#/components/schemas/CourseEntry" }
        path:
          type: array
          description: The topics above it, from the top.
          items: { $ref: "#/components/schemas/CourseEntry" }

    AreaIds:
      type: array
      description: >-
        The areas, such as subjects, to which the course is cut. An empty list keeps all. By default
        they are the subjects whose optional questions were answered, and otherwise all.
      maxItems: 200
      items: { type: string, minLength: 1 }

    Area:
      type: object
      required: [goalId, title, goals, isSubject, isChosen]
      properties:
        goalId: { type: string }
        title: { type: string }
        goals: { type: integer }
        isSubject: { type: boolean, description: Whether it is a landscape of its own. }
        isChosen: { type: boolean }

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
        areaIds: { $ref: "#/components/schemas/AreaIds" }

    CourseForm:
      type: object
      required: [questions, areas, isComplete, goals]
      properties:
        questions:
          type: array
          description: Those that arise from the answers so far, in the order of asking, without optional ones about other areas.
          items: { $ref: "#/components/schemas/FormQuestion" }
        areas:
          type: array
          description: The first 200 to which the course can be cut, given these answers.
          items: { $ref: "#/components/schemas/Area" }
        isComplete: { type: boolean, description: Whether no question is left for the pupils. }
        goals: { type: integer, description: How many atomic goals these answers and areas leave. }
