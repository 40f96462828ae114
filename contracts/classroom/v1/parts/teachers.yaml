# Getting in, and the teacher's key.
paths:
  /api/classroom/teachers:
    post:
      operationId: redeemInvitation
      summary: Trade an invitation for a teacher's key
      description: >-
        An invitation works once. The server keeps only the key's hash and cannot restore it. A
        caller that brings the key can repeat the request after a lost reply: with the same
        invitation and the same key it gets the same answer, and with any other key it is refused.
      parameters: &language
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Redemption" }
      responses:
        "200":
          description: The new teacher's key.
          content: &key
            application/json:
              schema: { $ref: "#/components/schemas/TeacherKey" }
        "403": { $ref: "#/components/responses/InvalidInvitation" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/classroom/me:
    get:
      operationId: getTeacher
      summary: Check the key, and give the teacher's quotas
      security: [{ teacherKey: [] }]
      parameters: *language
      responses:
        "200":
          description: The key is good.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Teacher" }
        "401": { $ref: "#/components/responses/Unauthorized" }
    delete:
      operationId: deleteTeacher
      summary: Delete the teacher for good
      description: >-
        Removes the key, the teacher's material, and all classes with their nicknames and
        assignments. Pupils keep their progress.
      security: [{ teacherKey: [] }]
      parameters: *language
      responses:
        "200": { $ref: "#/components/responses/Done" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/classroom/me/key/replace:
    post:
      operationId: replaceTeacherKey
      summary: Replace the teacher's key
      description: >-
        Classes stay, and the old key stops working. A caller that brings the new key loses nothing
        with the reply: one of the two keys opens the teacher's classes.
      security: [{ teacherKey: [] }]
      parameters: *language
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/KeyChoice" }
      responses:
        "200":
          description: The new key, returned this once.
          content: *key
        "401": { $ref: "#/components/responses/Unauthorized" }
        "409": { $ref: "#/components/responses/Conflict" }

components:
  schemas:
    Redemption:
      type: object
      additionalProperties: false
      required: [invitation]
      properties:
        invitation:
          type: string
          description: What follows the `#` in the invitation's link.
          minLength: 1
          maxLength: 255
        newKey: &new-key
          type: string
          description: >-
            A version 4 UUID in lower case, from a cryptographic random source. Without it, the
            server draws one.
          minLength: 36
          maxLength: 36
          pattern: "^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$"

    KeyChoice:
      type: object
      additionalProperties: false
      properties:
        newKey: *new-key

    TeacherKey:
      type: object
      required: [teacherKey]
      properties:
        teacherKey: { type: string }

    Teacher:
      type: object
      required: [createdAt, quotas]
      properties:
        createdAt: { type: string, format: date-time }
        quotas: { $ref: "#/components/schemas/Quotas" }

    Quotas:
      type: object
      required: [classes, pupilsPerClass, assignmentsPerClass]
      properties:
        classes: { type: integer }
        pupilsPerClass: { type: integer }
        assignmentsPerClass: { type: integer }
