# A teacher's own material. Once published, it is a curriculum that only their classes can have.
paths:
  /api/classroom/materials:
    get:
      operationId: listMaterials
      summary: List the teacher's own material, with the limits on it
      security: [{ teacherKey: [] }]
      parameters: &language
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The material, oldest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MaterialList" }
        "401": { $ref: "#/components/responses/Unauthorized" }
    post:
      operationId: publishMaterial
      x-queue: uploads
      summary: Publish files as new material
      description: Files with a fault are refused, and the message names the first faults.
      x-max-body-bytes: &body_bytes 100663296
      security: [{ teacherKey: [] }]
      parameters: *language
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewMaterial" }
      responses:
        "200": &material
          description: The material as it is now.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Material" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/classroom/materials/preview:
    post:
      operationId: previewMaterial
      x-queue: uploads
      summary: Show what publishing some files would do
      description: Stores nothing. Faults in the files are findings, not a failure.
      x-reads-only: true
      x-max-body-bytes: *body_bytes
      security: [{ teacherKey: [] }]
      parameters: *language
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MaterialDraft" }
      responses:
        "200":
          description: The findings, and what the files hold if they have no fault.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MaterialPreview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/classroom/materials/template:
    get:
      operationId: getMaterialTemplate
      summary: Give a workbook with an example to start from
      security: [{ teacherKey: [] }]
      parameters: *language
      responses:
        "200":
          description: An xlsx file in that language, in the form that an upload takes.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MaterialTemplate" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/classroom/materials/{curriculumId}:
    put:
      operationId: replaceMaterial
      x-queue: uploads
      summary: Publish files in place of a material's content
      description: >-
        Pupils keep their progress on each goal and card that is surely the same, or confirmed to
        be. Assignments keep those goals, and running chats go on with the new content. A repeat
        with the same files and confirmations changes nothing.
      x-max-body-bytes: *body_bytes
      security: [{ teacherKey: [] }]
      parameters: &one
        - name: curriculumId
          in: path
          required: true
          schema: { type: string, minLength: 1, maxLength: 255 }
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MaterialReplacement" }
      responses:
        "200": *material
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
    delete:
      operationId: deleteMaterial
      summary: Delete material
      description: It is refused as a conflict while a class learns from it.
      security: [{ teacherKey: [] }]
      parameters: *one
      responses:
        "200": { $ref: "#/components/responses/Done" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

components:
  schemas:
    UploadedFile:
      type: object
      additionalProperties: false
      required: [name, pieces]
      properties:
        name: { type: string, minLength: 1, maxLength: 255 }
        pieces:
          type: array
          description: >-
            The file, cut into pieces of at most 45,000 bytes, each in base64. The server checks
            them one by one, so that a large file holds up no other request.
          items: { type: string, maxLength: 60000, pattern: "^[A-Za-z0-9+/]*={0,2}$" }
        encoding:
          type: string
          description: >-
            For a text file that is not Unicode, a name from the preview's `encodingChoice`. By
            default it is detected.
          minLength: 1
          maxLength: 40

    MaterialDraft:
      type: object
      additionalProperties: false
      required: [files]
      properties:
        files: &files
          type: array
          description: >-
            Spreadsheets, word lists, outlines, Anki decks or CASE packages, which together make one
            curriculum.
          minItems: 1
          maxItems: 20
          items: { $ref: "#/components/schemas/UploadedFile" }
        title: &title
          type: string
          description: By default the title so far, or else what the files say or are called.
          minLength: 1
          maxLength: 120
        curriculumId:
          type: string
          description: The material that the files would replace.
          minLength: 1
          maxLength: 255
        confirmedPairs: &confirmed
          type: array
          description: The keys of the preview's doubtful pairs that the teacher calls the same.
          maxItems: 2000
          items: { type: string, minLength: 1, maxLength: 64 }

    NewMaterial:
      type: object
      additionalProperties: false
      required: [files]
      properties:
        files: *files
        title: *title
        requestId:
          type: string
          description: A random UUID in lower case. A repeat with it gets the first material again.
          minLength: 36
          maxLength: 36
          pattern: "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"

    MaterialReplacement:
      type: object
      additionalProperties: false
      required: [files]
      properties:
        files: *files
        title: *title
        confirmedPairs: *confirmed
        revision:
          type: integer
          description: The one that the preview compared with. A later one makes this a conflict.
          minimum: 1
          maximum: 2147483647

    Material:
      type: object
      required: [curriculumId, title, revision, goals, cards, exams, bytes, classes, updatedAt]
      properties:
        curriculumId: { type: string, description: What a class names to learn from it. }
        title: { type: string }
        revision: { type: integer, description: It starts at 1 and rises with each replacement. }
        goals: &goals { type: integer, description: Atomic goals of every kind. }
        cards: { type: integer }
        exams: { type: integer }
        bytes: &bytes { type: integer, description: What counts towards the teacher's quota. }
        classes: { type: integer, description: How many classes learn from it. }
        updatedAt: { type: string, format: date-time }

    MaterialList:
      type: object
      required: [materials, mostMaterials, mostBytes, mostUploadBytes]
      properties:
        materials:
          type: array
          items: { $ref: "#/components/schemas/Material" }
        mostMaterials: { type: integer, description: It is 0 if the operator allows no material. }
        mostBytes: { type: integer, description: For all of the teacher's material together. }
        mostUploadBytes: { type: integer, description: For the files of one upload together. }

    MaterialPreview:
      type: object
      required: [canPublish, findings]
      properties:
        canPublish: { type: boolean, description: Whether no finding is a fault. }
        findings:
          type: array
          description: Faults first. Lack of room is a fault too.
          items: { $ref: "#/components/schemas/MaterialFinding" }
        content: { $ref: "#/components/schemas/MaterialContent" }
        changes: { $ref: "#/components/schemas/MaterialChanges" }
        encodingChoice: { $ref: "#/components/schemas/EncodingChoice" }
        twinId:
          type: string
          description: For a teacher's new material, the id of one of theirs with the same files or title.

    EncodingChoice:
      type: object
      description: Given if a file is not Unicode. A finding says how it was read.
      required: [files, encodings]
      properties:
        files:
          type: array
          description: The names of those files.
          items: { type: string }
        encodings:
          type: array
          items: { $ref: "#/components/schemas/TextEncoding" }

    TextEncoding:
      type: object
      required: [name, label]
      properties:
        name: { type: string }
        label: { type: string }

    MaterialFinding:
      type: object
      required: [severity, message]
      properties:
        severity: { type: string, x-vocabulary: [fault, remark] }
        place: { type: string, description: "Such as the file, sheet and row, or a goal's title." }
        message: { type: string }

    MaterialContent:
      type: object
      description: What the files hold. It is missing if they cannot be read.
      required: [title, goals, cards, exams, exercises, bytes, outline, outlineOmitted]
      properties:
        title: { type: string }
        goals: *goals
        cards: { type: integer }
        exams: { type: integer }
        exercises: { type: integer }
        bytes: *bytes
        outline:
          type: array
          description: The first 300 topics and goals, each topic before its parts.
          items: { $ref: "#/components/schemas/OutlineEntry" }
        outlineOmitted: { type: integer }

    OutlineEntry:
      type: object
      required: [title, kind, depth, cards]
      properties:
        title: { type: string }
        kind: { type: string, x-vocabulary: [topic, tutor, memory, exam] }
        depth: { type: integer, description: How many topics are above it. }
        cards: { type: integer }

    MaterialChanges:
      type: object
      description: Given only for files that would replace material.
      required: [revision, new, changed, gone, doubtfulPairs, doubtfulPairsOmitted, endingAssignments]
      properties:
        revision: { type: integer, description: The one that the files were compared with. }
        new: { $ref: "#/components/schemas/ChangedEntries" }
        changed: { $ref: "#/components/schemas/ChangedEntries" }
        gone: { $ref: "#/components/schemas/ChangedEntries" }
        doubtfulPairs:
          type: array
          description: The first 2,000. Unconfirmed, one side counts as gone and the other as new.
          items: { $ref: "#/components/schemas/DoubtfulPair" }
        doubtfulPairsOmitted: { type: integer }
        endingAssignments:
          type: array
          items: { $ref: "#/components/schemas/EndingAssignment" }

    DoubtfulPair:
      type: object
      description: Something new that may be something earlier, and would then have its progress.
      required: [key, kind, was, now, goals, isEarlier]
      properties:
        key: { type: string, description: Put it into `confirmedPairs` to confirm the pair. }
        kind: { type: string, x-vocabulary: [topic, goal, exam, deck, card] }
        was: { type: string, description: "The earlier title after its topics, or a card's sides." }
        now: { type: string }
        goals: { type: integer, description: How many goals of a topic it confirms too. }
        isEarlier:
          type: boolean
          description: >-
            An earlier upload left it unconfirmed. Confirming it brings back the progress from before
            that upload, in place of what was made since.

    EndingAssignment:
      type: object
      description: An assignment of which no topic and no goal would be left.
      required: [className, title, dueDate, keptBy]
      properties:
        className: { type: string }
        title: { type: string }
        dueDate: { type: string, format: date }
        keptBy:
          type: array
          description: Keys of doubtful pairs. It goes on if any of them is confirmed.
          items: { type: string }

    ChangedEntries:
      type: object
      required: [goals, cards, examples]
      properties:
        goals: { type: integer, description: Topics count too. }
        cards: { type: integer }
        examples:
          type: array
          description: The titles of the first 20 goals, then the fronts of the first 20 cards. A goal that is gone also names its ID.
          items: { type: string }

    MaterialTemplate:
      type: object
      required: [name, pieces]
      properties:
        name: { type: string }
        pieces:
          type: array
          description: Each in base64.
          items: { type: string }
