# A learner's own courses. Uploads and previews have the shapes of a teacher's material.
paths:
  /api/ui/me/materials:
    get:
      operationId: listOwnMaterials
      summary: List the learner's own courses, with the limits on them
      security: [{ skillpilotId: [] }]
      parameters: &language
        - $ref: "#/components/parameters/Language"
      responses:
        "200": &list
          description: The courses as they are now, oldest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OwnMaterialList" }
        "401": &unauthorized { $ref: "#/components/responses/Unauthorized" }
    post:
      operationId: publishOwnMaterial
      x-queue: uploads
      x-quotas: [imports]
      summary: Make files a course of the learner's own
      description: It does not choose the course. Files with a fault are refused.
      x-max-body-bytes: &body_bytes 100663296
      security: [{ skillpilotId: [] }]
      parameters: *language
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NewMaterial" }
      responses:
        "200": &material
          description: The course as it is now.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OwnMaterial" }
        "401": *unauthorized
        "409": &conflict { $ref: "#/components/responses/Conflict" }

  /api/ui/me/materials/preview:
    post:
      operationId: previewOwnMaterial
      x-queue: uploads
      x-quotas: [imports]
      summary: Show what some files would become
      description: Stores nothing. Faults in the files are findings, not a failure.
      x-reads-only: true
      x-max-body-bytes: *body_bytes
      security: [{ skillpilotId: [] }]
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
        "401": *unauthorized
        "404": &not_found { $ref: "#/components/responses/NotFound" }
        "409": *conflict

  /api/ui/me/materials/{materialId}:
    put:
      operationId: replaceOwnMaterial
      x-queue: uploads
      x-quotas: [imports]
      summary: Put files in place of an own course's content
      description: Progress is kept on each goal and card that is surely the same, or confirmed to be.
      x-max-body-bytes: *body_bytes
      security: [{ skillpilotId: [] }]
      parameters: &one
        - name: materialId
          in: path
          required: true
          description: The course's `curriculumId`.
          schema: { type: string, minLength: 1, maxLength: 255 }
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MaterialReplacement" }
      responses: &changed
        "200": *material
        "401": *unauthorized
        "404": *not_found
        "409": *conflict
    delete:
      operationId: deleteOwnMaterial
      summary: Delete an own course, with the progress in it
      security: [{ skillpilotId: [] }]
      parameters: *one
      responses:
        "200": *list
        "401": *unauthorized
        "404": *not_found

  /api/ui/me/materials/{materialId}/title:
    put:
      operationId: renameOwnMaterial
      summary: Rename an own course
      security: [{ skillpilotId: [] }]
      parameters: *one
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/OwnTitle" }
      responses: *changed

  /api/ui/me/materials/{materialId}/entries:
    post:
      operationId: findOwnEntries
      summary: List the topics, goals and cards of an own course
      x-reads-only: true
      security: [{ skillpilotId: [] }]
      parameters: *one
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/OwnEntrySearch" }
      responses:
        "200":
          description: The first 200 that hold the query, in teaching order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OwnEntries" }
        "401": *unauthorized
        "404": *not_found
    put:
      operationId: mendOwnEntry
      summary: Correct a topic, goal or card, which keeps its progress
      security: [{ skillpilotId: [] }]
      parameters: *one
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/MendedEntry" }
      responses: *changed

  /api/ui/me/materials/{materialId}/entries/remove:
    post:
      operationId: removeOwnEntry
      summary: Delete a goal or card, or a topic or deck with all that it holds
      description: Prerequisites that name it go too. A course's last goal or card is refused.
      security: [{ skillpilotId: [] }]
      parameters: *one
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/OwnEntryName" }
      responses: *changed

components:
  schemas:
    OwnMaterial:
      type: object
      required: [curriculumId, title, revision, goals, cards, exams, bytes, isModelWritten, updatedAt]
      properties:
        curriculumId: { type: string }
        title: { type: string }
        revision: { type: integer, description: It starts at 1 and rises with each change. }
        goals: { type: integer, description: Atomic goals of every kind. }
        cards: { type: integer }
        exams: { type: integer }
        bytes: { type: integer, description: What counts towards the learner's quota. }
        isModelWritten: { type: boolean, description: A chat has written all or part of it. }
        updatedAt: { type: string, format: date-time }

    OwnMaterialList:
      type: object
      required: [materials, mostMaterials, mostBytes, mostUploadBytes]
      properties:
        materials:
          type: array
          items: { $ref: "#/components/schemas/OwnMaterial" }
        mostMaterials:
          type: integer
          description: It is 0 if the operator allows none. The deck of kept cards does not count.
        mostBytes: { type: integer, description: For all of them together. }
        mostUploadBytes: { type: integer, description: For the files of one upload together. }

    OwnTitle:
      type: object
      additionalProperties: false
      required: [title]
      properties:
        title: { type: string, minLength: 1, maxLength: 120 }

    OwnEntrySearch:
      type: object
      additionalProperties: false
      properties:
        query: { type: string, maxLength: 200, description: Case does not matter. }

    OwnEntries:
      type: object
      required: [entries, omitted]
      properties:
        entries:
          type: array
          items: { $ref: "#/components/schemas/OwnEntry" }
        omitted: { type: integer }

    OwnEntry:
      type: object
      required: [goalId, kind, title, text, depth]
      properties:
        goalId: { type: string, description: "For a card, that of its whole deck." }
        cardId: { type: string }
        kind: { type: string, x-vocabulary: [topic, goal, exam, deck, card] }
        title: { type: string, description: "For a card, its front as Markdown." }
        text: { type: string, description: "The description or the card's back, as Markdown." }
        depth: { type: integer, description: How many topics and decks are above it. }

    OwnEntryName:
      type: object
      additionalProperties: false
      required: [goalId]
      properties: &name
        goalId: { type: string, minLength: 1, maxLength: 255 }
        cardId: { type: string, minLength: 1, maxLength: 255 }

    MendedEntry:
      type: object
      additionalProperties: false
      required: [goalId, title, text]
      properties:
        <<: *name
        title: { type: string, minLength: 1, maxLength: 32767 }
        text: { type: string, maxLength: 32767 }

    ExportedCourse:
      type: object
      description: >-
        One of the learner's own courses. An import checks it like an upload and gives it a new
        id, which its progress follows.
      additionalProperties: false
      required: [curriculumId, isModelWritten, holdsKeptCards, files]
      properties:
        curriculumId: { type: string, pattern: "^material-[0-9a-f]{20}$", maxLength: 29 }
        isModelWritten: { type: boolean }
        holdsKeptCards: { type: boolean, description: It is the deck to which a chat adds cards. }
        files:
          type: array
          description: Those of a curriculum folder.
          minItems: 1
          maxItems: 50000
          items: { $ref: "#/components/schemas/ExportedFile" }

    ExportedFile:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { type: string, minLength: 1, maxLength: 255 }
        text: { type: string, description: The content of a JSON file. }
        pieces:
          type: array
          description: The content of a picture, in pieces of base64.
          items: { type: string, maxLength: 60000, pattern: "^[A-Za-z0-9+/]*={0,2}$" }
