# Flashcard practice.
paths:
  /api/ui/me/round:
    get:
      operationId: getRound
      summary: Get the next card of today's round
      description: >-
        A day has one round for the whole curriculum: what is due in any deck, and 20 new cards, or
        more where a deadline needs them. A deck that is picked draws on the same new cards.
      security: [{ skillpilotId: [] }]
      parameters:
        - name: goalId
          in: query
          description: Picks one deck, by its id or that of one of its memory goals.
          schema: { type: string, minLength: 1 }
        - name: cardId
          in: query
          description: The card on the screen. It stays the next one as long as it is up.
          schema: { type: string, minLength: 1 }
        - &new-cards
          name: newCards
          in: query
          description: How many new cards the learner wants today in all, from this round or deck.
          schema: { type: string, pattern: "^[0-9]{1,6}$" }
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      responses:
        "200":
          description: The round as it stands.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Round" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
    post:
      operationId: rateCard
      summary: Rate a card once, and get the next
      description: >-
        Reschedules the card by FSRS, and neither verifies nor blocks it. Repeating the last
        rating's `ratingId` changes nothing. A card that has been reviewed since its `cardVersion`
        is a conflict.
      security: [{ skillpilotId: [] }]
      parameters:
        - &reply
          name: reply
          in: query
          description: Whether the reply goes on with the card's deck, by default, or the whole day.
          schema: { type: string, enum: [deck, day] }
        - *new-cards
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RoundRating" }
      responses:
        "200":
          description: The round after the rating.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Round" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/round/undo:
    post:
      operationId: undoRating
      summary: Take back the last rating
      description: >-
        Restores the card's schedule, its log and the day's portion. A repeat changes nothing. It is
        a conflict after a later `rateCard`, and after any review or test of the same card.
      security: [{ skillpilotId: [] }]
      parameters:
        - *reply
        - *new-cards
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RatingChoice" }
      responses:
        "200":
          description: The round, with that card on top if it is up.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Round" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

components:
  schemas:
    Deck:
      type: object
      description: >-
        A memory goal, a topic that splits one deck into memory goals, or the day's whole round,
        which bears the top goal's id.
      required: [goalId, title, total, due, new, verified]
      properties:
        goalId: { type: string }
        title: { type: string }
        total: { type: integer }
        due: { type: integer, description: Cards seen before whose time has come. }
        new: { type: integer, description: Cards never seen. }
        verified: { type: integer, description: Cards passed with the coach. }
        nextDueAt: { type: string, format: date-time, description: When one more card falls due. }
        today: { $ref: "#/components/schemas/Portion" }
        failed: { type: integer, description: Cards that failed the coach's test today. }
        reopensAt: { type: string, format: date-time, description: When those can be tested again. }
        test:
          type: string
          description: >-
            Whether the coach can test the deck. `waiting` means that only failed cards are left,
            and `outside` that the goal is not in the scope.
          x-vocabulary: [ready, passed, waiting, locked, outside]
        testGoalId: { type: string, description: The memory goal that `test` speaks of. }

    Portion:
      type: object
      description: >-
        A day's practice, which is the deck's `due` cards and some new ones. The day is done when
        none is due, new or returning. The coach's tests count as practice.
      required: [day, total, practised, begun, new, returning, more, dueTomorrow]
      properties:
        day: { type: string, format: date, description: In the deployment's time zone. }
        total: { type: integer, description: "The day's cards, each counted once." }
        practised: { type: integer, description: Cards reviewed at least once today. }
        begun: { type: integer, description: Those of them that were new. }
        new: { type: integer, description: New cards still to come today. }
        returning: { type: integer, description: Cards that come back in some minutes. }
        more: { type: integer, description: How many further new cards to offer. }
        dueTomorrow: { type: integer }

    Round:
      type: object
      required: [deck, freshFor]
      properties:
        deck: { $ref: "#/components/schemas/Deck" }
        card: { $ref: "#/components/schemas/PracticeCard" }
        lastRating: { $ref: "#/components/schemas/LastRating" }
        freshFor: { type: integer, description: The seconds until time alone changes a count. }

    LastRating:
      type: object
      description: Today's last rating, while it can be undone.
      required: [ratingId, goalId, rating]
      properties:
        goalId: { type: string }
        ratingId: { type: string }
        rating: { type: string, x-vocabulary: [again, hard, good, easy] }

    PracticeCard:
      type: object
      required: [goalId, cardId, frontHtml, backHtml, intervals]
      properties:
        goalId: { type: string, description: "Its memory goal, which a rating names." }
        cardId: { type: string }
        version: { type: string, description: Opaque. It changes with every review. }
        category: { type: string }
        frontHtml: { type: string }
        backHtml: { type: string }
        intervals:
          type: object
          description: For each rating, the seconds until the card would be due again.
          additionalProperties: { type: integer }
        intervalDays:
          type: object
          description: The same in calendar days, for the ratings that give a day or more.
          additionalProperties: { type: integer }

    RoundRating:
      type: object
      additionalProperties: false
      required: [ratingId, goalId, cardId, cardVersion, rating]
      properties:
        ratingId: &rating-id
          type: string
          description: The client makes one up for each card that it shows.
          minLength: 1
          maxLength: 64
        goalId: { type: string, minLength: 1 }
        cardId: { type: string, minLength: 1 }
        cardVersion: { type: string, minLength: 1, description: The `version` that was shown. }
        rating: { type: string, enum: [again, hard, good, easy] }

    RatingChoice:
      type: object
      additionalProperties: false
      required: [goalId, ratingId]
      properties:
        goalId: { type: string, minLength: 1 }
        ratingId: *rating-id
