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
    Material:
      type: object
      required: [curriculumId, title, revision, goals, cards, exams, bytes, classes, updatedAt]
      properties:
        curriculumId: { type: string, description: What a class names to learn from it. }
        title: { type: string }
        revision: { type: integer, description: It starts at 1 and rises with each replacement. }
        goals: { type: integer, description: Atomic goals of every kind. }
        cards: { type: integer }
        exams: { type: integer }
        bytes: { type: integer, description: What counts towards the teacher's quota. }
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

    MaterialTemplate:
      type: object
      required: [name, pieces]
      properties:
        name: { type: string }
        pieces:
          type: array
          description: Each in base64.
          items: { type: string }
