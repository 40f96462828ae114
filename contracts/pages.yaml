# The schemas that the learner's and the teacher's page share. A change here changes both contracts.
Problem:
  type: object
  required: [error, message]
  properties:
    error: { type: string, description: A stable code. }
    message: { type: string, description: What went wrong and what to do. }
    reference: { type: string, description: Finds the failure in the operator's log. }

Done:
  type: object
  required: [done]
  properties:
    done: { type: boolean }

QrCode:
  type: object
  required: [rows]
  properties:
    rows:
      type: array
      description: From the top, with the light margin. Each `1` is a dark square, each `0` a light one.
      items: { type: string }

DraftAnswer:
  type: object
  additionalProperties: false
  required: [questionId, values]
  properties:
    questionId: { type: string, minLength: 1, maxLength: 255 }
    values:
      type: array
      description: The whole answer. An empty list skips the question.
      maxItems: 1000
      uniqueItems: true
      items: { type: string }

FormQuestion:
  type: object
  required: [questionId, label, minimum, maximum, isOpen, isAnswered, choices, values]
  properties:
    questionId: { type: string }
    label: { type: string }
    subject: { type: string, description: What the question is asked about. }
    minimum: { type: integer }
    maximum: { type: integer }
    isOpen: { type: boolean, description: Whether it must be answered or skipped before saving. }
    isAnswered: { type: boolean, description: Also true if it was skipped on purpose. }
    choices:
      type: array
      description: All of them, chosen or not, in the author's order.
      items: { $ref: "#/components/schemas/FormChoice" }
    values:
      type: array
      description: The values of the chosen ones.
      items: { type: string }

FormChoice:
  type: object
  required: [value, label]
  properties:
    value: { type: string }
    label: { type: string }

UploadedFile:
  type: object
  additionalProperties: false
  required: [name, pieces]
  properties:
    name: { type: string, minLength: 1, maxLength: 255 }
    pieces:
      type: array
      description: >-
        The file, cut into pieces of at most 45,000 bytes, each in base64. The server checks
        them one by one, so that a large file holds up no other request.
      items: { type: string, maxLength: 60000, pattern: "^[A-Za-z0-9+/]*={0,2}$" }
    encoding:
      type: string
      description: >-
        For a text file that is not Unicode, a name from the preview's `encodingChoice`. By
        default it is detected.
      minLength: 1
      maxLength: 40

MaterialDraft:
  type: object
  additionalProperties: false
  required: [files]
  properties:
    files: &files
      type: array
      description: >-
        Spreadsheets, word lists, outlines, Anki decks or CASE packages, which together make one
        curriculum.
      minItems: 1
      maxItems: 20
      items: { $ref: "#/components/schemas/UploadedFile" }
    title: &title
      type: string
      description: By default the title so far, or else what the files say or are called.
      minLength: 1
      maxLength: 120
    curriculumId:
      type: string
      description: The material that the files would replace.
      minLength: 1
      maxLength: 255
    confirmedPairs: &confirmed
      type: array
      description: The keys of the preview's doubtful pairs that the teacher calls the same.
      maxItems: 2000
      items: { type: string, minLength: 1, maxLength: 64 }

NewMaterial:
  type: object
  additionalProperties: false
  required: [files]
  properties:
    files: *files
    title: *title
    requestId:
      type: string
      description: A random UUID in lower case. A repeat with it gets the first material again.
      minLength: 36
      maxLength: 36
      pattern: "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"

MaterialReplacement:
  type: object
  additionalProperties: false
  required: [files]
  properties:
    files: *files
    title: *title
    confirmedPairs: *confirmed
    revision:
      type: integer
      description: The one that the preview compared with. A later one makes this a conflict.
      minimum: 1
      maximum: 2147483647

MaterialPreview:
  type: object
  required: [canPublish, findings]
  properties:
    canPublish: { type: boolean, description: Whether no finding is a fault. }
    findings:
      type: array
      description: Faults first. Lack of room is a fault too.
      items: { $ref: "#/components/schemas/MaterialFinding" }
    content: { $ref: "#/components/schemas/MaterialContent" }
    changes: { $ref: "#/components/schemas/MaterialChanges" }
    encodingChoice: { $ref: "#/components/schemas/EncodingChoice" }
    twinId:
      type: string
      description: For a teacher's new material, the id of one of theirs with the same files or title.

MaterialFinding:
  type: object
  required: [severity, message]
  properties:
    severity: { type: string, x-vocabulary: [fault, remark] }
    place: { type: string, description: "Such as the file, sheet and row, or a goal's title." }
    message: { type: string }

MaterialContent:
  type: object
  description: What the files hold. It is missing if they cannot be read.
  required: [title, goals, cards, exams, exercises, bytes, outline, outlineOmitted]
  properties:
    title: { type: string }
    goals: { type: integer, description: Atomic goals of every kind. }
    cards: { type: integer }
    exams: { type: integer }
    exercises: { type: integer }
    bytes: { type: integer, description: What counts towards the owner's quota. }
    outline:
      type: array
      description: The first 300 topics and goals, each topic before its parts.
      items: { $ref: "#/components/schemas/OutlineEntry" }
    outlineOmitted: { type: integer }

OutlineEntry:
  type: object
  required: [title, kind, depth, cards, exercises]
  properties:
    title: { type: string }
    kind: { type: string, x-vocabulary: [topic, tutor, memory, exam] }
    depth: { type: integer, description: How many topics are above it. }
    cards: { type: integer }
    exercises: { type: integer }

MaterialChanges:
  type: object
  description: Given only for files that would replace material.
  required: [revision, new, changed, gone, doubtfulPairs, doubtfulPairsOmitted, endingAssignments]
  properties:
    revision: { type: integer, description: The one that the files were compared with. }
    new: { $ref: "#/components/schemas/ChangedEntries" }
    changed: { $ref: "#/components/schemas/ChangedEntries" }
    gone: { $ref: "#/components/schemas/ChangedEntries" }
    doubtfulPairs:
      type: array
      description: The first 2,000. Unconfirmed, one side counts as gone and the other as new.
      items: { $ref: "#/components/schemas/DoubtfulPair" }
    doubtfulPairsOmitted: { type: integer }
    endingAssignments:
      type: array
      items: { $ref: "#/components/schemas/EndingAssignment" }

ChangedEntries:
  type: object
  required: [goals, cards, examples]
  properties:
    goals: { type: integer, description: Topics count too. }
    cards: { type: integer }
    examples:
      type: array
      description: The titles of the first 20 goals, then the fronts of the first 20 cards. A goal that is gone also names its ID.
      items: { type: string }

DoubtfulPair:
  type: object
  description: Something new that may be something earlier, and would then have its progress.
  required: [key, kind, was, now, goals, isEarlier]
  properties:
    key: { type: string, description: Put it into `confirmedPairs` to confirm the pair. }
    kind: { type: string, x-vocabulary: [topic, goal, exam, deck, card] }
    was: { type: string, description: "The earlier title after its topics, or a card's sides." }
    now: { type: string }
    goals: { type: integer, description: How many goals of a topic it confirms too. }
    isEarlier:
      type: boolean
      description: >-
        An earlier upload left it unconfirmed. Confirming it brings back the progress from before
        that upload, in place of what was made since.

EndingAssignment:
  type: object
  description: An assignment of which no topic and no goal would be left.
  required: [className, title, dueDate, keptBy]
  properties:
    className: { type: string }
    title: { type: string }
    dueDate: { type: string, format: date }
    keptBy:
      type: array
      description: Keys of doubtful pairs. It goes on if any of them is confirmed.
      items: { type: string }

EncodingChoice:
  type: object
  description: Given if a file is not Unicode. A finding says how it was read.
  required: [files, encodings]
  properties:
    files:
      type: array
      description: The names of those files.
      items: { type: string }
    encodings:
      type: array
      items: { $ref: "#/components/schemas/TextEncoding" }

TextEncoding:
  type: object
  required: [name, label]
  properties:
    name: { type: string }
    label: { type: string }
