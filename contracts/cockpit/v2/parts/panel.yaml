# What the in-chat panel gets from its two tools, in `_meta`. It is made of the cockpit's own parts.
paths: {}

components:
  schemas:
    Panel:
      type: object
      description: >-
        A reply has only the fields that were asked for. Whoever may not write gets no more than the
        goal and the progress.
      required: [language]
      properties:
        language: { type: string }
        texts: { type: object, additionalProperties: { type: string } }
        goal: { $ref: "#/components/schemas/PanelGoal" }
        progress: { $ref: "#/components/schemas/Count", description: Of the scope. }
        question: { $ref: "#/components/schemas/PanelQuestion" }
        lesson: { $ref: "#/components/schemas/NextExercise" }
        exam: { $ref: "#/components/schemas/Exam" }
        cardsUp: { type: integer, description: "The due and new cards of the day's round, if any." }
        round: { $ref: "#/components/schemas/Round" }
        reference:
          type: string
          description: >-
            What a write needs for the exercise, the exam or the card. It is opaque, lasts 15
            minutes, and works only in its session.
        undoReference: { type: string, description: The same for the last rating. }
        marked: { $ref: "#/components/schemas/MarkedAnswer" }
        hints: { $ref: "#/components/schemas/Hints" }
        shown: { $ref: "#/components/schemas/ShownSolution" }
        flagged: { $ref: "#/components/schemas/ExerciseProgress" }
        handIn: { $ref: "#/components/schemas/HandIn" }
        reading: { $ref: "#/components/schemas/AnswerPreview" }
        picture: { type: string, description: "A `data:` address, unless the picture cannot be had." }

    PanelGoal:
      type: object
      description: The goal of the lesson, check, review or placement that is under way.
      required: [summary]
      properties:
        summary: { $ref: "#/components/schemas/GoalSummary" }
        topic: { type: string }
        series: { $ref: "#/components/schemas/GoalSummary", description: The topic of a placement or rehearsal. }
        picture: { $ref: "#/components/schemas/Picture" }

    PanelQuestion:
      type: object
      required: [title, options]
      properties:
        title: { type: string }
        chosen: { type: array, description: The answers so far., items: { type: string } }
        options: { type: array, items: { $ref: "#/components/schemas/PanelOption" } }

    PanelOption:
      type: object
      required: [id, label, reference]
      properties:
        id: { type: string }
        label: { type: string }
        description: { type: string }
        endsQuestion: { type: boolean, description: True for going on without a further answer. }
        reference: { type: string }
