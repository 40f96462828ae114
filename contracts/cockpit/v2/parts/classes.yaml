# A pupil's classes. Codes and nicknames travel in bodies, so that no log holds them.
paths:
  /api/ui/classes/preview:
    post:
      operationId: previewClass
      x-quotas: [join_code_guesses]
      summary: Show the class of a join code, before its pupil has an ID
      description: >-
        Unknown codes are limited for each address. Past the limit, right codes wait too.
      x-reads-only: true
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody: &code
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JoinCode" }
      responses:
        "200": &preview
          description: The class, and what its teacher will see. Nothing is stored.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClassPreview" }
        "404": { $ref: "#/components/responses/UnknownJoinCode" }
        "409": { $ref: "#/components/responses/NotAdmitted" }

  /api/ui/me/classes/preview:
    post:
      operationId: previewJoining
      x-quotas: [join_code_guesses]
      summary: Show the class of a join code, and what it means for the learner's course
      description: Unknown codes count towards the same limit as in `previewClass`.
      x-reads-only: true
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody: *code
      responses:
        "200": *preview
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownJoinCode" }
        "409": { $ref: "#/components/responses/NotAdmitted" }

  /api/ui/me/classes/join:
    post:
      operationId: joinClass
      x-quotas: [join_code_guesses]
      summary: Join a class
      description: >-
        The class's course fills in whatever the learner has not chosen yet: the curriculum, answers
        and the scope. Their own choices change only with `switchCourse`, and progress never does.
        For a pupil of the class it succeeds even if that is closed or full, and sets the nickname.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Joining" }
      responses:
        "200": &membership
          description: The learner is in the class.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Membership" }
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownJoinCode" }
        "409": { $ref: "#/components/responses/NotAdmitted" }

  /api/ui/classes/recovery/preview:
    post:
      operationId: previewRecovery
      x-quotas: [join_code_guesses]
      summary: Show the seat that a teacher's recovery code is for
      description: It does not use the code up. Unknown codes count towards the limit on join codes.
      x-reads-only: true
      parameters:
        - $ref: "#/components/parameters/Language"
      requestBody: &recovery
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RecoveryCode" }
      responses:
        "200":
          description: The class, the nickname, and what the teacher will see.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Seat" }
        "404": { $ref: "#/components/responses/UnknownJoinCode" }
        "409": { $ref: "#/components/responses/NotAdmitted" }

  /api/ui/me/classes/recovery:
    post:
      operationId: recoverSeat
      x-quotas: [join_code_guesses]
      summary: Take over the seat of a lost key
      description: >-
        The learner gets its nickname, and a copy of the progress that the teacher could see. Their
        own progress stays, and a seat of their own in that class goes. It works in a closed or full
        class. The old key only loses the seat. A repeat by the same learner changes nothing.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody: *recovery
      responses:
        "200": *membership
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/UnknownJoinCode" }
        "409": { $ref: "#/components/responses/NotAdmitted" }

  /api/ui/me/classes:
    get:
      operationId: listMyClasses
      summary: List the learner's classes
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      responses:
        "200": &memberships
          description: The classes that the learner is in, in the order of joining.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Memberships" }
        "401": { $ref: "#/components/responses/Unauthorized" }

  /api/ui/me/classes/nickname:
    put:
      operationId: setNickname
      summary: Change the nickname in one class
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NicknameChoice" }
      responses:
        "200": *membership
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/NotAdmitted" }

  /api/ui/me/classes/course:
    post:
      operationId: switchToClassCourse
      summary: Switch to a class's course
      description: >-
        Makes the changes that its `courseFit` names. Progress is kept, and so are the choices in
        other curricula. A repeat changes nothing.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody: &class
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClassChoice" }
      responses:
        "200": *membership
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }

  /api/ui/me/classes/notice:
    post:
      operationId: confirmClassNotice
      summary: Confirm that the pupil has read a class's `notice`
      description: The teacher sees what it names only from then on. A repeat changes nothing.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody: *class
      responses:
        "200": *membership
        "401": { $ref: "#/components/responses/Unauthorized" }
        "404": { $ref: "#/components/responses/NotFound" }

  /api/ui/me/classes/leave:
    post:
      operationId: leaveClass
      summary: Leave a class
      description: >-
        The nickname is deleted, the teacher sees nothing more, and the class's assignments end.
        Progress is kept. If its material closes, the learner is back in their earlier curriculum.
        For a class that they are not in, it only removes the notice of a lost seat.
      security: [{ skillpilotId: [] }]
      parameters:
        - $ref: "#/components/parameters/Language"
        - $ref: "#/components/parameters/Curriculum"
      requestBody: *class
      responses:
        "200": *memberships
        "401": { $ref: "#/components/responses/Unauthorized" }

components:
  schemas:
    JoinCode:
      type: object
      additionalProperties: false
      required: [joinCode]
      properties:
        joinCode: &joinCode
          type: string
          minLength: 1
          maxLength: 500
          description: >-
            Or the whole join link. Case, spaces and dashes do not matter, nor does a letter in
            place of the digit that it looks like.

    RecoveryCode:
      type: object
      additionalProperties: false
      required: [recoveryCode]
      properties:
        recoveryCode: { type: string, minLength: 1, maxLength: 500, description: Or its link. It is read like a join code. }

    Seat:
      type: object
      required: [name, nickname, course, disclosure]
      properties:
        name: { type: string, description: The class's. }
        nickname: { type: string }
        course: { $ref: "#/components/schemas/ClassCourse" }
        disclosure: { $ref: "#/components/schemas/Disclosure" }

    LostSeat:
      type: object
      description: The teacher has given it to a new key. The learner can join again.
      required: [classId, name, lostOn]
      properties:
        classId: { type: string }
        name: { type: string }
        lostOn: { type: string, format: date }

    Joining:
      type: object
      additionalProperties: false
      required: [joinCode, nickname]
      properties:
        joinCode: *joinCode
        nickname: &nickname
          type: string
          minLength: 1
          maxLength: 200
          description: >-
            Control characters, direction marks and spare spaces are dropped. Between 1 and 30
            characters must be left, and differ from the class's other
            nicknames in more than case and spaces (`nickname_taken`).
        switchCourse:
          type: boolean
          description: Also makes the changes that the preview's `courseFit` names.

    ClassChoice:
      type: object
      additionalProperties: false
      required: [classId]
      properties:
        classId: &classId { type: string, minLength: 1, maxLength: 200 }

    NicknameChoice:
      type: object
      additionalProperties: false
      required: [classId, nickname]
      properties:
        classId: *classId
        nickname: *nickname

    ClassPreview:
      type: object
      required: [name, course, courseFit, disclosure]
      properties:
        name: { type: string }
        course: { $ref: "#/components/schemas/ClassCourse" }
        courseFit: { $ref: "#/components/schemas/CourseFit" }
        disclosure: { $ref: "#/components/schemas/Disclosure" }
        nickname: { type: string, description: If the learner is in the class already. }

    Memberships:
      type: object
      required: [classes, lostSeats, disclosure]
      properties:
        lostSeats:
          type: array
          items: { $ref: "#/components/schemas/LostSeat" }
        classes:
          type: array
          items: { $ref: "#/components/schemas/Membership" }
        disclosure: { $ref: "#/components/schemas/Disclosure" }

    Membership:
      type: object
      required: [classId, name, nickname, joinedOn]
      properties:
        classId: { type: string }
        name: { type: string }
        nickname: { type: string, description: As the teacher sees it. }
        needsNickname: { type: boolean, description: Set from the teacher's reset until the pupil chooses another. }
        notice:
          type: array
          description: What teachers see today, and the pupil was not told of on joining.
          items: { type: string }
        joinedOn: { type: string, format: date }
        recoveredOn: { type: string, format: date, description: If the progress up to that day was copied from a lost key. }
        course:
          $ref: "#/components/schemas/ClassCourse"
          description: Absent, like `courseFit`, while the server does not offer its curriculum.
        courseFit: { $ref: "#/components/schemas/CourseFit" }

    ClassCourse:
      type: object
      required: [curriculum, answers]
      properties:
        curriculum: { $ref: "#/components/schemas/CurriculumSummary" }
        answers:
          type: array
          description: The labels of what the teacher has chosen in it.
          items: { type: string }
        subjects:
          type: array
          description: Its subjects, if it has several. The teacher sees the progress in all of them.
          items: { type: string }

    CourseFit:
      type: object
      description: What it takes for the learner to have all of the class's course.
      required: [needsSwitch, changedAnswers]
      properties:
        needsSwitch:
          type: boolean
          description: Whether a choice of their own has to change. Until then they may miss assignments.
        leftCurriculum: { type: string, description: The title of the curriculum that they would leave. }
        addedScope: { type: string, description: The title of the area that their scope would gain. }
        changedAnswers:
          type: array
          items: { $ref: "#/components/schemas/ChangedAnswer" }

    ChangedAnswer:
      type: object
      required: [question, before, after]
      properties:
        question: { type: string }
        before: { type: array, items: { type: string } }
        after: { type: array, items: { type: string } }

    Disclosure:
      type: object
      description: In words for the pupil.
      required: [teacherSees, teacherNeverSees]
      properties:
        teacherSees: { type: array, items: { type: string } }
        teacherNeverSees: { type: array, items: { type: string } }
