# Classes, their join codes and their pupils.
paths:
  /api/classroom/classes:
    get:
      operationId: listClasses
      summary: List the teacher's classes
      security: [{ teacherKey: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The classes, oldest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClassList" }
        "401": { $ref: "#/components/responses/Unauthorized" }
    post:
      operationId: createClass
      summary: Open a class
      description: >-
        Every answer must fit. Pupils answer the questions that are left open themselves. The course
        cannot be changed later, since it bounds what pupils have agreed to show.
      security: [{ teacherKey: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewClass" }
      responses:
        "200": { $ref: "#/components/responses/Class" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/classroom/classes/{classId}:
    get:
      operationId: getClass
      summary: Show a class
      security: [{ teacherKey: [] }]
      parameters: &class
        - $ref: "#/components/parameters/ClassId"
        - $ref: "#/components/parameters/Language"
      responses: &found
        "200": { $ref: "#/components/responses/Class" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
    patch:
      operationId: changeClass
      summary: Rename a class, or open or close joining
      security: [{ teacherKey: [] }]
      parameters: *class
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClassChange" }
      responses: *found
    delete:
      operationId: deleteClass
      summary: Delete a class
      description: Its nicknames and assignments go with it. Pupils keep their progress.
      security: [{ teacherKey: [] }]
      parameters: *class
      responses:
        "200": { $ref: "#/components/responses/Done" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }

  /api/classroom/classes/{classId}/join-code/renew:
    post:
      operationId: renewJoinCode
      summary: Give the class a new join code
      description: The old code and link stop working. Pupils who have joined stay.
      security: [{ teacherKey: [] }]
      parameters: *class
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Renewal" }
      responses: *found

  /api/classroom/classes/{classId}/qr-code:
    get:
      operationId: getJoinQrCode
      summary: Encode the join link as a QR code
      security: [{ teacherKey: [] }]
      parameters: *class
      responses:
        "200":
          description: The code.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/QrCode" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }

  /api/classroom/classes/{classId}/pupils/{pupilId}:
    delete:
      operationId: removePupil
      summary: Remove a pupil from the class
      description: >-
        The nickname goes, and the pupil keeps their progress. Removing someone who is not in the
        class changes nothing. To keep a pupil out, also renew the code or close joining.
      security: [{ teacherKey: [] }]
      parameters: &pupil
        - $ref: "#/components/parameters/ClassId"
        - { name: pupilId, in: path, required: true, schema: { type: string, minLength: 1, maxLength: 64 } }
        - $ref: "#/components/parameters/Language"
      responses: *found

  /api/classroom/classes/{classId}/pupils/{pupilId}/nickname:
    delete:
      operationId: resetNickname
      summary: Replace a nickname by a neutral one
      description: The pupil is asked to choose another. Until they do, a repeat changes nothing.
      security: [{ teacherKey: [] }]
      parameters: *pupil
      responses: *found

  /api/classroom/classes/{classId}/pupils/{pupilId}/recovery-code:
    put:
      operationId: issueRecoveryCode
      summary: Give a one-time code for a pupil who has lost their key
      description: >-
        Another key that enters it gets the pupil's seat, and a copy of the progress that the
        teacher can see. It opens nothing of the old account. While a code is valid, a repeat gives
        the same one.
      security: [{ teacherKey: [] }]
      parameters: *pupil
      responses:
        "200":
          description: The code, which is valid for seven days.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RecoveryCode" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
    delete:
      operationId: withdrawRecoveryCode
      summary: Make a pupil's unused code invalid
      security: [{ teacherKey: [] }]
      parameters: *pupil
      responses: *found

components:
  schemas:
    RecoveryCode:
      type: object
      required: [code, link, qrCode, validUntil]
      properties:
        code: { type: string }
        link: { type: string }
        qrCode: { $ref: "#/components/schemas/QrCode" }
        validUntil: { type: string, format: date-time }

    NewClass:
      type: object
      additionalProperties: false
      required: [name, curriculumId]
      properties:
        name: &name
          type: string
          description: Pupils see it before they join. White space is tidied, and something must be left.
          minLength: 1
          maxLength: 80
        curriculumId: { type: string, minLength: 1, maxLength: 255 }
        answers:
          type: array
          maxItems: 1000
          description: Of two answers to one question, the later counts.
          items: { $ref: "#/components/schemas/DraftAnswer" }
        areaIds: { $ref: "#/components/schemas/AreaIds" }
        requestId:
          type: string
          description: A random UUID in lower case. A repeat with it gets the first class again.
          minLength: 36
          maxLength: 36
          pattern: "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"

    ClassChange:
      type: object
      description: What is left out stays as it is.
      additionalProperties: false
      properties:
        name: *name
        isJoiningOpen: { type: boolean }

    Renewal:
      type: object
      additionalProperties: false
      properties:
        joinCode:
          type: string
          description: The code to replace. If the class has another by now, nothing changes.
          maxLength: 64

    ClassList:
      type: object
      required: [classes]
      properties:
        classes:
          type: array
          items: { $ref: "#/components/schemas/ClassSummary" }

    ClassSummary:
      type: object
      required: [classId, name, curriculumId, isJoiningOpen, pupilCount]
      properties:
        classId: { type: string }
        name: { type: string }
        curriculumId: { type: string }
        curriculumTitle: &title
          type: string
          description: Absent while the server lacks the curriculum. Progress is then a conflict.
        isJoiningOpen: { type: boolean }
        pupilCount: { type: integer }

    SchoolClass:
      type: object
      required: [classId, name, curriculumId, choices, joinCode, joinLink, isJoiningOpen, pupils]
      properties:
        classId: { type: string }
        name: { type: string }
        curriculumId: { type: string }
        curriculumTitle: *title
        choices:
          type: array
          description: The titles of the class's areas, and the labels of the teacher's answers.
          items: { type: string }
        joinCode: { type: string }
        joinLink: { type: string }
        isJoiningOpen: { type: boolean }
        pupils:
          type: array
          description: By nickname.
          items: { $ref: "#/components/schemas/Pupil" }

    Pupil:
      type: object
      required: [pupilId, nickname, joinedOn]
      properties:
        pupilId: { type: string, description: Names the pupil in this class alone. }
        nickname: { type: string }
        joinedOn: { type: string, format: date }
        needsNickname: { type: boolean, description: Set from a reset until the pupil chooses another. }
        codeValidUntil: { type: string, format: date-time, description: While a recovery code is unused. }
