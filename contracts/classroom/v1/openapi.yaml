# The files in parts/ add their paths and schemas to this one.
openapi: 3.1.0
info:
  title: SkillPilot classroom
  version: 1.1.0
  description: >-
    What a teacher's browser calls. A teacher sees a pupil only while the pupil is in the class,
    only under a nickname and only for the goals of the class's course, and can change none of
    a pupil's progress. What belongs to another teacher answers as if it did not exist. Requests are closed;
    responses may gain fields and vocabulary.
x-shared-schemas: pages.yaml
# Declared once here, and added to every operation.
x-visit-parameters: [lang]
x-common-responses:
  "400": { $ref: "#/components/responses/Invalid" }
  "413": { $ref: "#/components/responses/TooLarge" }
  "429": { $ref: "#/components/responses/RateLimited" }
  "500": { $ref: "#/components/responses/Failed" }
  "503": { $ref: "#/components/responses/Unavailable" }
# What each cause of a failure becomes. An operation takes the first entry whose status it declares.
x-errors:
  - { status: 400, causes: [invalid_input] }
  - { status: 401, causes: [unknown_teacher] }
  - { status: 403, causes: [invalid_invitation] }
  - { status: 404, causes: [not_offered], code: not_found }
  - { status: 409, causes: [quota_reached, conflict] }
  - { status: 413, causes: [payload_too_large] }
  - { status: 500, causes: [internal_error] }
  - { status: 503, causes: [service_unavailable] }

paths:
  /api/classroom/site:
    get:
      operationId: getTeacherSite
      summary: Give the texts and links of the teacher's page
      parameters:
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The same for every visitor.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TeacherSite" }

components:
  securitySchemes:
    teacherKey:
      type: http
      scheme: bearer
      description: The teacher's key. Case, spaces and hyphens do not matter.

  parameters:
    ClassId:
      name: classId
      in: path
      required: true
      schema: { type: string, minLength: 1, maxLength: 64 }
    TopicId:
      name: topicId
      in: query
      description: The topic to open. By default, the first from the top that has several parts.
      schema: { type: string, minLength: 1 }
    Page:
      name: page
      in: query
      description: For a topic with over 60 parts, which 60 to give. The first is 1.
      schema: { type: string, pattern: "^[1-9][0-9]{0,5}$" }
    Language:
      name: lang
      in: query
      description: The language of texts and messages. By default that of Accept-Language, or English.
      schema: { type: string, x-one-of-the-languages: true }

  responses:
    Invalid:
      description: The request is malformed or names something unknown (`invalid_input`).
      content: &problem
        application/json:
          schema: { $ref: "#/components/schemas/Problem" }
    Unauthorized:
      description: The key is missing, unknown or revoked (`unknown_teacher`).
      content: *problem
    InvalidInvitation:
      description: The invitation is unknown, used or expired (`invalid_invitation`).
      content: *problem
    NotFound:
      description: The teacher has no such class, pupil, curriculum, topic or assignment (`not_found`).
      content: *problem
    Conflict:
      description: >-
        There is no room for one more (`quota_reached`), or the request does not fit what is
        stored (`conflict`).
      content: *problem
    TooLarge:
      description: The body is over its limit (`payload_too_large`).
      content: *problem
    RateLimited:
      description: Too many requests (`rate_limited`). Retry-After gives the seconds to wait.
      content: *problem
    Failed:
      description: An unexpected failure (`internal_error`). Nothing was changed.
      content: *problem
    Unavailable:
      description: The feature is switched off or the database is away (`service_unavailable`).
      content: *problem
    Done:
      description: It is gone.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Done" }
    Class:
      description: The class as it is now.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/SchoolClass" }
    Assignments:
      description: The class's assignments as they are now.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/AssignmentList" }

  schemas:
    TeacherSite:
      type: object
      required: [language, languages, texts, links]
      properties:
        language: { type: string }
        languages:
          type: object
          description: The name of each language, by its tag.
          additionalProperties: { type: string }
        texts:
          type: object
          additionalProperties: { type: string }
        links:
          type: object
          description: The operator's pages, by kind.
          additionalProperties: { type: string }

    CourseEntry:
      type: object
      description: A topic or a single goal of the class's course.
      required: [goalId, title, kind, goals]
      properties:
        goalId: { type: string }
        title: { type: string }
        line:
          type: string
          description: The start of its description as plain text, if the course has its title more than once.
        kind: { type: string, x-vocabulary: [topic, tutor, memory, exam] }
        goals: { type: integer, description: How many atomic goals of the course it holds. }

    OpenedTopic:
      type: object
      description: One level of the course, so that its size does not grow with the course.
      required: [topic, path, parts, page, pages]
      properties:
        topic: { $ref: "#/components/schemas/CourseEntry" }
        path:
          type: array
          description: The topics above it, from the top.
          items: { $ref: "#/components/schemas/CourseEntry" }
        parts:
          type: array
          description: What it holds directly, in course order. A single goal is its own one part.
          items: { $ref: "#/components/schemas/CourseEntry" }
        page: { type: integer }
        pages: { type: integer }
