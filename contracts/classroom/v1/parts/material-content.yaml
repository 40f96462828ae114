# What a teacher's published material holds.
paths:
  /api/classroom/materials/{curriculumId}/view:
    get:
      operationId: viewMaterial
      summary: Show one topic or goal of the material as a pupil sees it
      description: So it has no teaching note, and no exam's solution.
      security: [{ teacherKey: [] }]
      parameters:
        - &id { name: curriculumId, in: path, required: true, schema: { type: string, minLength: 1, maxLength: 255 } }
        - $ref: "#/components/parameters/TopicId"
        - $ref: "#/components/parameters/Page"
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The topic or goal.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MaterialView" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }

  /api/classroom/materials/{curriculumId}/file:
    get:
      operationId: downloadMaterial
      summary: Give the material as a workbook that can be edited and uploaded again
      description: >-
        If the material holds what a workbook cannot, such as pictures, the file is a zip of the
        workbook and the whole curriculum folder.
      security: [{ teacherKey: [] }]
      parameters:
        - *id
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The file, in the form that an upload takes.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MaterialTemplate" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }

components:
  schemas:
    MaterialView:
      type: object
      description: Every `…Html` field is sanitised.
      required: [opened, descriptionHtml, requires, cards, exercisesHtml]
      properties:
        opened: { $ref: "#/components/schemas/OpenedTopic" }
        descriptionHtml: { type: string }
        requires:
          type: array
          items: { $ref: "#/components/schemas/CourseEntry" }
        cards:
          type: array
          items: { $ref: "#/components/schemas/ViewedCard" }
        exercisesHtml:
          type: array
          description: The prompts of the first 20.
          items: { type: string }
        taskHtml: { type: string, description: An exam's task. }

    ViewedCard:
      type: object
      required: [frontHtml, backHtml]
      properties:
        frontHtml: { type: string }
        backHtml: { type: string }
