# The files in parts/ add their paths and schemas to this one.
openapi: 3.1.0
info:
  title: SkillPilot cockpit
  version: 2.0.0
  x-ships-with-its-page: true
  description: >-
    What a learner's browser calls. The SkillPilot ID is the learner's only key and never goes
    to a chat. Requests are closed; responses may gain fields and vocabulary.
x-caller-parameters: [skillpilotId]
x-visit-parameters: [lang, curriculumId]
# No route sends this. The panel gets it through its tools.
x-also-sent:
  panel: { $ref: "#/components/schemas/Panel" }
x-shared-schemas: pages.yaml
# Declared once here, and added to every operation.
x-common-responses:
  "400": { $ref: "#/components/responses/Invalid" }
  "413": { $ref: "#/components/responses/TooLarge" }
  "429": { $ref: "#/components/responses/RateLimited" }
  "500": { $ref: "#/components/responses/Failed" }
  "503": { $ref: "#/components/responses/Unavailable" }
# What each cause of a failure becomes. An operation takes the first entry whose status it declares.
x-errors:
  - { status: 400, causes: [invalid_input] }
  - { status: 400, causes: [answer_is_empty], code: invalid_input }
  - { status: 401, causes: [unknown_learner] }
  - { status: 403, causes: [eligibility_not_confirmed, invalid_ticket, own_computer] }
  - { status: 404, causes: [unknown_learner] }
  - { status: 404, causes: [not_offered], code: not_found, response: NotFound }
  - { status: 404, causes: [unknown_join_code], response: UnknownJoinCode }
  - status: 409
    causes: [class_closed, class_full, too_many_classes, course_unavailable, nickname_taken]
    response: NotAdmitted
  - { status: 409, causes: [conflict] }
  - { status: 413, causes: [payload_too_large] }
  - { status: 500, causes: [internal_error] }
  - { status: 503, causes: [service_unavailable] }

paths:
  /api/ui/me:
    get:
      operationId: getOverview
      summary: Show where the learner stands
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      responses:
        "200": { $ref: "#/components/responses/Overview" }
        "401": { $ref: "#/components/responses/Unauthorized" }
    delete:
      operationId: deleteLearner
      x-queue: transfers
      summary: Delete the learner for good
      description: Removes the ID, all progress and all sessions.
      security: [{ skillpilotId: [] }]
      responses:
        "200":
          description: Nothing of the learner is left.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Done" }
        "401": { $ref: "#/components/responses/Unauthorized" }

components:
  securitySchemes:
    skillpilotId:
      type: http
      scheme: bearer
      description: The permanent ID. Case, spaces and hyphens do not matter.

  parameters:
    GoalId:
      name: goalId
      in: query
      required: true
      schema: { type: string, minLength: 1 }
    SkillpilotId:
      name: skillpilotId
      in: path
      required: true
      description: The permanent ID. Case, spaces and hyphens do not matter.
      schema: { type: string }
    Curriculum:
      name: curriculumId
      in: query
      description: >-
        The curriculum that the request is about, unless its body names one. Without either, it is
        the one chosen last. Naming a curriculum does not choose it.
      schema: { type: string, minLength: 1, maxLength: 255 }
    Language:
      name: lang
      in: query
      description: The language of texts and messages. English by default.
      schema: { type: string, x-one-of-the-languages: true }

  responses:
    Invalid:
      description: The request is malformed or names something unknown (`invalid_input`).
      content: &problem
        application/json:
          schema: { $ref: "#/components/schemas/Problem" }
    Overview:
      description: Where the learner stands now.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Overview" }
    Unauthorized:
      description: The ID is missing, or no learner has it (`unknown_learner`).
      content: *problem
    NotFound:
      description: The learner has no such goal, card, option or class (`not_found`).
      content: *problem
    NotConfirmed:
      description: The provider's age rule was not confirmed (`eligibility_not_confirmed`).
      content: *problem
    NotOnOwnComputer:
      description: A learner's own computer has one ID and no sessions (`own_computer`).
      content: *problem
    InvalidTicket:
      description: The ticket is wrong or has expired (`invalid_ticket`).
      content: *problem
    UnknownLearner:
      description: No learner has this ID (`unknown_learner`).
      content: *problem
    UnknownJoinCode:
      description: No class has this code, or not any more (`unknown_join_code`).
      content: *problem
    NotAdmitted:
      description: >-
        The class takes no pupil now (`class_closed`, `class_full`, `course_unavailable`), the
        learner is in `too_many_classes`, or another pupil has the nickname (`nickname_taken`).
      content: *problem
    Conflict:
      description: The request does not fit the learner's state (`conflict`).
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

  schemas:
    Overview:
      type: object
      required: [revision, phase, scope, scopeOptions, nextGoals, decks]
      properties:
        revision: { type: integer, description: Rises with every write to the learner. }
        phase:
          type: string
          description: What the learner is faced with.
          x-vocabulary:
            [choosing_curriculum, flow_invalid, personalizing, nothing_visible, choosing_scope,
             choosing_goal, learning, memorizing, sitting_exam, waiting, scope_complete,
             curriculum_complete]
        curriculum: { $ref: "#/components/schemas/CurriculumSummary" }
        hasLostMaterial:
          type: boolean
          description: Set if their curriculum was the own material of a class that they are no longer in.
        flowFault: { type: string, description: Why the curriculum's flow is invalid. }
        setupForm:
          $ref: "#/components/schemas/SetupForm"
          description: The form of an empty draft, while answers or a scope are missing.
        scope:
          type: array
          items: { $ref: "#/components/schemas/GoalSummary" }
        scopeOptions:
          type: array
          description: The areas to offer as the next scope. No two hold the same goals.
          items: { $ref: "#/components/schemas/GoalSummary" }
        activeGoal: { $ref: "#/components/schemas/GoalSummary" }
        foundations: { $ref: "#/components/schemas/Foundations" }
        nextGoals:
          type: array
          description: The first goals of the frontier, at most 20.
          items: { $ref: "#/components/schemas/GoalSummary" }
        progress: { $ref: "#/components/schemas/Count" }
        scopeProgress: { $ref: "#/components/schemas/Count" }
        returnAt: { type: string, format: date-time, description: When a waiting scope goes on. }
        heldExam:
          $ref: "#/components/schemas/GoalSummary"
          description: Set if what opens at `returnAt` is an exam that a class holds back.
        decks:
          type: array
          items: { $ref: "#/components/schemas/Deck" }
        round: { $ref: "#/components/schemas/Deck" }
        today:
          $ref: "#/components/schemas/Today"
          description: Once personalization is complete.

    Count:
      type: object
      description: Visible atomic goals.
      required: [mastered, total]
      properties:
        mastered: { type: integer }
        total: { type: integer }
        assumed: { type: integer, description: "How many of the mastered are not shown, if any." }
        checked: { type: integer, description: "How many of the shown are checked, if any." }
