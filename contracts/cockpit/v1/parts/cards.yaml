# Flashcard practice.
paths:
  /api/ui/me/practice:
    get:
      operationId: getPractice
      summary: Get the next cards of a memory goal to practise
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/GoalId"
        - $ref: "#/components/parameters/Language"
      responses:
        "200":
          description: The due cards, longest due first, then the new ones. At most 50.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Practice" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
    post:
      operationId: reviewCard
      summary: Rate a practised card
      description: Reschedules the card by FSRS. It neither verifies nor blocks the card.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CardRating" }
      responses:
        "200":
          description: The deck with its new counts.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Deck" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

components:
  schemas:
    Deck:
      type: object
      required: [goalId, title, total, due, new, verified]
      properties:
        goalId: { type: string }
        title: { type: string }
        total: { type: integer }
        due: { type: integer, description: Cards seen before whose time has come. }
        new: { type: integer, description: Cards never seen. }
        verified: { type: integer, description: Cards passed with the coach. }
        nextDueAt: { type: string, format: date-time, description: When one more card falls due. }

    Practice:
      type: object
      required: [deck, cards]
      properties:
        deck: { $ref: "#/components/schemas/Deck" }
        cards:
          type: array
          items: { $ref: "#/components/schemas/PracticeCard" }

    PracticeCard:
      type: object
      required: [cardId, frontHtml, backHtml, intervals]
      properties:
        cardId: { type: string }
        category: { type: string }
        frontHtml: { type: string }
        backHtml: { type: string }
        intervals:
          type: object
          description: For each rating, the seconds until the card would be due again.
          additionalProperties: { type: integer }

    CardRating:
      type: object
      additionalProperties: false
      required: [goalId, cardId, rating]
      properties:
        goalId: { type: string, minLength: 1 }
        cardId: { type: string, minLength: 1 }
        rating: { type: string, enum: [again, hard, good, easy] }
