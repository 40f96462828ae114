# Topics with a date, which become each pupil's deadline.
paths:
  /api/classroom/classes/{classId}/assignments:
    get:
      operationId: listAssignments
      summary: List the class's assignments, and how far the pupils are
      security: [{ teacherKey: [] }]
      parameters: &class
        - $ref: "#/components/parameters/ClassId"
        - $ref: "#/components/parameters/Language"
      responses: &assignments
        "200": { $ref: "#/components/responses/Assignments" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
    post:
      operationId: addAssignment
      summary: Assign topics for a date
      description: If the same topics are assigned already, only the date changes. So a repeat is harmless.
      security: [{ teacherKey: [] }]
      parameters: *class
      requestBody: &choice
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AssignmentChoice" }
      responses: *assignments

  /api/classroom/classes/{classId}/assignments/{assignmentId}:
    put:
      operationId: changeAssignment
      summary: Change an assignment's topics or date
      description: It is a conflict if another assignment has the same topics.
      security: [{ teacherKey: [] }]
      parameters: &assignment
        - $ref: "#/components/parameters/ClassId"
        - { name: assignmentId, in: path, required: true, schema: { type: string, minLength: 1, maxLength: 64 } }
        - $ref: "#/components/parameters/Language"
      requestBody: *choice
      responses: *assignments
    delete:
      operationId: removeAssignment
      summary: Remove an assignment
      description: Removing one that the class does not have changes nothing.
      security: [{ teacherKey: [] }]
      parameters: *assignment
      responses: *assignments

  /api/classroom/classes/{classId}/foundations:
    post:
      operationId: checkFoundations
      summary: Say which foundations of some topics the class lacks
      description: Stores nothing. It is for asking before the topics are assigned.
      x-reads-only: true
      security: [{ teacherKey: [] }]
      parameters: *class
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TopicChoice" }
      responses:
        "200":
          description: What the class lacks, which may be nothing.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MissingFoundations" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

components:
  schemas:
    TopicChoice:
      type: object
      additionalProperties: false
      required: [goalIds]
      properties:
        goalIds: &topics
          type: array
          description: Topics or single goals of the class's course.
          minItems: 1
          maxItems: 50
          items: { type: string, minLength: 1 }

    AssignmentChoice:
      type: object
      additionalProperties: false
      required: [goalIds, dueDate]
      properties:
        goalIds: *topics
        dueDate:
          type: string
          format: date
          description: From today to three years ahead, in the server's time zone.
        needsChecks:
          type: boolean
          description: >-
            A goal is then open until it is checked, unless its exercises allow no run. Left out, it
            stays as it was, and is false for a new assignment.

    AssignmentList:
      type: object
      required: [today, assignments]
      properties:
        today: { type: string, format: date, description: In the server's time zone. }
        assignments:
          type: array
          description: By date, the earliest first.
          items: { $ref: "#/components/schemas/Assignment" }

    Assignment:
      type: object
      required:
        [assignmentId, topics, goals, dueDate, setOn, done, doneAssumed, doneImported, onTrack, behind, overdue, pupils, tally, missingFoundations]
      properties:
        assignmentId: { type: string }
        topics:
          type: array
          description: Those that the course still has.
          items: { $ref: "#/components/schemas/CourseEntry" }
        goals: { type: integer, description: How many atomic goals they hold together. }
        dueDate: { type: string, format: date }
        setOn: { type: string, format: date }
        needsChecks: { type: boolean }
        done: { type: integer, description: How many pupils have shown all of it. Each pupil is in one of these six counts. }
        doneAssumed: { type: integer, description: "How many have nothing open, but some of it only assumed." }
        doneImported: { type: integer, description: "How many have nothing open or assumed, but some of it imported." }
        onTrack: { type: integer }
        behind: { type: integer, description: How many have more open than an even pace would leave. }
        overdue: { type: integer }
        pupils:
          type: array
          description: Who is behind these counts, by nickname.
          items: { $ref: "#/components/schemas/AssignedPupil" }
        tally:
          $ref: "#/components/schemas/Tally"
          description: Its goals, summed over the pupils. A pace counts the assumed and imported ones too.
        missingFoundations: { $ref: "#/components/schemas/MissingFoundations" }

    AssignedPupil:
      type: object
      required: [pupilId, nickname, status, open, goals]
      properties:
        pupilId: { type: string }
        nickname: { type: string }
        status: { type: string, x-vocabulary: [done, done_assumed, done_imported, on_track, behind, overdue] }
        open: { type: integer }
        goals: { type: integer }

    MissingFoundations:
      type: object
      description: >-
        What the topics require from elsewhere in the course, and at least half of the pupils have
        not mastered. A class without pupils lacks all of it. Nothing is locked by this.
      required: [pupils, foundations, omitted]
      properties:
        pupils: { type: integer, description: How many the class has. }
        foundations:
          type: array
          description: At most five, those that most pupils lack first.
          items: { $ref: "#/components/schemas/Foundation" }
        omitted: { type: integer }

    Foundation:
      type: object
      required: [goal, lacking, assumed, imported]
      properties:
        goal: { $ref: "#/components/schemas/CourseEntry" }
        lacking: { type: integer, description: How many pupils have not mastered it. }
        assumed: { type: integer, description: For how many others it is only assumed. }
        imported: { type: integer, description: How many others have it from an import. }
