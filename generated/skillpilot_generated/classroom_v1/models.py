# Generated from contracts/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from datetime import date
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field
from typing_extensions import TypeAliasType

from skillpilot_generated.wire import WireModel


class TeacherSite(WireModel):
    language: str
    languages: dict[str, str]
    """The name of each language, by its tag."""
    texts: dict[str, str]
    links: dict[str, str]
    """The operator's pages, by kind."""


class CourseEntry(WireModel):
    """A topic or a single goal of the class's course."""

    goal_id: Annotated[str, Field(alias="goalId")]
    title: str
    line: str | None = None
    """The start of its description as plain text, if the course has its title more than once."""
    kind: Literal["topic", "tutor", "memory", "exam"]
    goals: int
    """How many atomic goals of the course it holds."""


class OpenedTopic(WireModel):
    """One level of the course, so that its size does not grow with the course."""

    topic: CourseEntry
    path: list[CourseEntry]
    """The topics above it, from the top."""
    parts: list[CourseEntry]
    """What it holds directly, in course order. A single goal is its own one part."""
    page: int
    pages: int


class TopicChoice(WireModel):
    goal_ids: Annotated[list[str], Field(alias="goalIds")]
    """Topics or single goals of the class's course."""


class AssignmentChoice(WireModel):
    goal_ids: Annotated[list[str], Field(alias="goalIds")]
    """Topics or single goals of the class's course."""
    due_date: Annotated[date, Field(alias="dueDate")]
    """From today to three years ahead, in the server's time zone."""
    needs_checks: Annotated[bool | None, Field(alias="needsChecks")] = None
    """A goal is then open until it is checked, unless its exercises allow no run. Left out, it stays as it was, and is false for a new assignment."""


class AssignedPupil(WireModel):
    pupil_id: Annotated[str, Field(alias="pupilId")]
    nickname: str
    status: Literal["done", "done_assumed", "done_imported", "on_track", "behind", "overdue"]
    open: int
    goals: int


class Foundation(WireModel):
    goal: CourseEntry
    lacking: int
    """How many pupils have not mastered it."""
    assumed: int
    """For how many others it is only assumed."""
    imported: int
    """How many others have it from an import."""


class ClassChange(WireModel):
    """What is left out stays as it is."""

    name: str | None = None
    """Pupils see it before they join. White space is tidied, and something must be left."""
    is_joining_open: Annotated[bool | None, Field(alias="isJoiningOpen")] = None


class Renewal(WireModel):
    join_code: Annotated[str | None, Field(alias="joinCode")] = None
    """The code to replace. If the class has another by now, nothing changes."""


class ClassSummary(WireModel):
    class_id: Annotated[str, Field(alias="classId")]
    name: str
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    curriculum_title: Annotated[str | None, Field(alias="curriculumTitle")] = None
    """Absent while the server lacks the curriculum. Progress is then a conflict."""
    is_joining_open: Annotated[bool, Field(alias="isJoiningOpen")]
    pupil_count: Annotated[int, Field(alias="pupilCount")]


class Pupil(WireModel):
    pupil_id: Annotated[str, Field(alias="pupilId")]
    """Names the pupil in this class alone."""
    nickname: str
    joined_on: Annotated[date, Field(alias="joinedOn")]
    needs_nickname: Annotated[bool | None, Field(alias="needsNickname")] = None
    """Set from a reset until the pupil chooses another."""
    code_valid_until: Annotated[AwareDatetime | None, Field(alias="codeValidUntil")] = None
    """While a recovery code is unused."""


class TopicQuery(WireModel):
    query: str


class FoundTopic(WireModel):
    entry: CourseEntry
    path: list[CourseEntry]
    """The topics above it, from the top."""


AreaIds = TypeAliasType("AreaIds", list[str])
"""The areas, such as subjects, to which the course is cut. An empty list keeps all. By default they are the subjects whose optional questions were answered, and otherwise all."""


class Area(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    title: str
    goals: int
    is_subject: Annotated[bool, Field(alias="isSubject")]
    """Whether it is a landscape of its own."""
    is_chosen: Annotated[bool, Field(alias="isChosen")]


class CurriculumSummary(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    title: str
    description: str | None = None
    is_own: Annotated[bool, Field(alias="isOwn")]
    """Whether it is the teacher's own material."""


class ExamTerms(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    needs_receipt: Annotated[bool, Field(alias="needsReceipt")]
    """No chat gets the solution or saves a pass before the pupil has handed an answer in."""
    opens_on: Annotated[date | None, Field(alias="opensOn")] = None
    """Until this day begins, pupils can neither read nor sit the exam. It is at most three years ahead. Without it, the exam is open."""
    time_zone: Annotated[str | None, Field(alias="timeZone")] = None
    """The IANA zone in which a new `opensOn` begins, for all pupils. By default the server's."""


class ClassExam(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    title: str
    needs_receipt: Annotated[bool, Field(alias="needsReceipt")]
    opens_on: Annotated[date | None, Field(alias="opensOn")] = None
    is_held: Annotated[bool, Field(alias="isHeld")]
    """Whether `opensOn` is still to begin."""


class Receipt(WireModel):
    """This server had the pupil's answer at this time, and gave the coach no other to mark. It does not prove who wrote the answer, or with what help. Work on paper, an answer in the chat and an imported attempt have none."""

    attempt_id: Annotated[str, Field(alias="attemptId")]
    handed_in_at: Annotated[AwareDatetime, Field(alias="handedInAt")]
    is_sealed: Annotated[bool, Field(alias="isSealed")]
    """It was the first attempt, and a class had demanded a receipt ever since the pupil opened the exam. So this server had given the solution to no chat of theirs."""


class ViewedCard(WireModel):
    front_html: Annotated[str, Field(alias="frontHtml")]
    back_html: Annotated[str, Field(alias="backHtml")]


class Material(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    """What a class names to learn from it."""
    title: str
    revision: int
    """It starts at 1 and rises with each replacement."""
    goals: int
    """Atomic goals of every kind."""
    cards: int
    exams: int
    bytes: int
    """What counts towards the teacher's quota."""
    classes: int
    """How many classes learn from it."""
    updated_at: Annotated[AwareDatetime, Field(alias="updatedAt")]


class MaterialList(WireModel):
    materials: list[Material]
    most_materials: Annotated[int, Field(alias="mostMaterials")]
    """It is 0 if the operator allows no material."""
    most_bytes: Annotated[int, Field(alias="mostBytes")]
    """For all of the teacher's material together."""
    most_upload_bytes: Annotated[int, Field(alias="mostUploadBytes")]
    """For the files of one upload together."""


class MaterialTemplate(WireModel):
    name: str
    pieces: list[str]
    """Each in base64."""


class CommonAnswer(WireModel):
    html: str
    pupils: int


class Thresholds(WireModel):
    stuck_after_tries: Annotated[int, Field(alias="stuckAfterTries")]
    """A pupil is stuck on a goal that ended with "not yet" on so many days and was not shown since. For a memory goal, those are the days with a miss of a card that is still open."""
    absent_after_days: Annotated[int, Field(alias="absentAfterDays")]
    """A pupil is absent after so many days without a result in the course, counted from joining at the earliest. One who has mastered all of it, with nothing assumed, never is."""


class CardTally(WireModel):
    """The cards of the open memory goals among them. Present once the pupil has begun one."""

    total: int
    begun: int
    """Practised or tested at least once."""
    known: int
    """Passed in the coach's test on this server."""
    imported: int
    """Passed only according to a file that the pupil brought."""


class PlacementTally(WireModel):
    """Present if a placement on this server, finished or not, was about these goals. Each goal counts with its latest answer. Both counts are 0 if release 1.1.0 ran the placement."""

    last_on: Annotated[date, Field(alias="lastOn")]
    right: int
    wrong: int


class Struggle(WireModel):
    goal: CourseEntry
    tries: int
    """On how many days it ended with "not yet"."""
    last_tried_on: Annotated[date, Field(alias="lastTriedOn")]


class Backlog(WireModel):
    assignment_id: Annotated[str, Field(alias="assignmentId")]
    title: str
    """The titles of its topics."""
    due_date: Annotated[date, Field(alias="dueDate")]
    open: int
    assumed: int
    """How many are not open, but only assumed."""
    goals: int
    is_overdue: Annotated[bool, Field(alias="isOverdue")]


class Difficulty(WireModel):
    goal: CourseEntry
    topic: CourseEntry | None = None
    pupil_ids: Annotated[list[str], Field(alias="pupilIds")]
    """The pupils for whom it fell short outside a placement, and who have not shown it since."""
    mastered: int
    """How many pupils have shown it."""
    assumed: int
    """For how many it is only assumed."""
    imported: int
    """How many have it from an import."""


class UnmarkedExam(WireModel):
    pupil_id: Annotated[str, Field(alias="pupilId")]
    goal: CourseEntry
    receipt: Receipt


class ExamAttempt(WireModel):
    pupil_id: Annotated[str, Field(alias="pupilId")]
    goal: CourseEntry
    day: date
    passed: bool
    points: float | None = None
    """If the coach gave them."""
    max_points: Annotated[float, Field(alias="maxPoints")]
    is_retake: Annotated[bool, Field(alias="isRetake")]
    """The exam was opened or attempted before, so the solution may have been known."""
    receipt: Receipt | None = None
    is_imported: Annotated[bool, Field(alias="isImported")]


class Redemption(WireModel):
    invitation: str
    """What follows the `#` in the invitation's link."""
    new_key: Annotated[str | None, Field(alias="newKey")] = None
    """A version 4 UUID in lower case, from a cryptographic random source. Without it, the server draws one."""


class KeyChoice(WireModel):
    new_key: Annotated[str | None, Field(alias="newKey")] = None
    """A version 4 UUID in lower case, from a cryptographic random source. Without it, the server draws one."""


class TeacherKey(WireModel):
    teacher_key: Annotated[str, Field(alias="teacherKey")]


class Quotas(WireModel):
    classes: int
    pupils_per_class: Annotated[int, Field(alias="pupilsPerClass")]
    assignments_per_class: Annotated[int, Field(alias="assignmentsPerClass")]


class Problem(WireModel):
    error: str
    """A stable code."""
    message: str
    """What went wrong and what to do."""
    reference: str | None = None
    """Finds the failure in the operator's log."""


class Done(WireModel):
    done: bool


class QrCode(WireModel):
    rows: list[str]
    """From the top, with the light margin. Each `1` is a dark square, each `0` a light one."""


class DraftAnswer(WireModel):
    question_id: Annotated[str, Field(alias="questionId")]
    values: list[str]
    """The whole answer. An empty list skips the question."""


class FormChoice(WireModel):
    value: str
    label: str


class UploadedFile(WireModel):
    name: str
    pieces: list[str]
    """The file, cut into pieces of at most 45,000 bytes, each in base64. The server checks them one by one, so that a large file holds up no other request."""
    encoding: str | None = None
    """For a text file that is not Unicode, a name from the preview's `encodingChoice`. By default it is detected."""


class MaterialDraft(WireModel):
    files: list[UploadedFile]
    """Spreadsheets, word lists, outlines, Anki decks or CASE packages, which together make one curriculum."""
    title: str | None = None
    """By default the title so far, or else what the files say or are called."""
    curriculum_id: Annotated[str | None, Field(alias="curriculumId")] = None
    """The material that the files would replace."""
    confirmed_pairs: Annotated[list[str] | None, Field(alias="confirmedPairs")] = None
    """The keys of the preview's doubtful pairs that the teacher calls the same."""


class NewMaterial(WireModel):
    files: list[UploadedFile]
    """Spreadsheets, word lists, outlines, Anki decks or CASE packages, which together make one curriculum."""
    title: str | None = None
    """By default the title so far, or else what the files say or are called."""
    request_id: Annotated[str | None, Field(alias="requestId")] = None
    """A random UUID in lower case. A repeat with it gets the first material again."""


class MaterialReplacement(WireModel):
    files: list[UploadedFile]
    """Spreadsheets, word lists, outlines, Anki decks or CASE packages, which together make one curriculum."""
    title: str | None = None
    """By default the title so far, or else what the files say or are called."""
    confirmed_pairs: Annotated[list[str] | None, Field(alias="confirmedPairs")] = None
    """The keys of the preview's doubtful pairs that the teacher calls the same."""
    revision: Annotated[int | None, Field(ge=1, le=2147483647)] = None
    """The one that the preview compared with. A later one makes this a conflict."""


class MaterialFinding(WireModel):
    severity: Literal["fault", "remark"]
    place: str | None = None
    """Such as the file, sheet and row, or a goal's title."""
    message: str


class OutlineEntry(WireModel):
    title: str
    kind: Literal["topic", "tutor", "memory", "exam"]
    depth: int
    """How many topics are above it."""
    cards: int
    exercises: int


class ChangedEntries(WireModel):
    goals: int
    """Topics count too."""
    cards: int
    examples: list[str]
    """The titles of the first 20 goals, then the fronts of the first 20 cards. A goal that is gone also names its ID."""


class DoubtfulPair(WireModel):
    """Something new that may be something earlier, and would then have its progress."""

    key: str
    """Put it into `confirmedPairs` to confirm the pair."""
    kind: Literal["topic", "goal", "exam", "deck", "card"]
    was: str
    """The earlier title after its topics, or a card's sides."""
    now: str
    goals: int
    """How many goals of a topic it confirms too."""
    is_earlier: Annotated[bool, Field(alias="isEarlier")]
    """An earlier upload left it unconfirmed. Confirming it brings back the progress from before that upload, in place of what was made since."""


class EndingAssignment(WireModel):
    """An assignment of which no topic and no goal would be left."""

    class_name: Annotated[str, Field(alias="className")]
    title: str
    due_date: Annotated[date, Field(alias="dueDate")]
    kept_by: Annotated[list[str], Field(alias="keptBy")]
    """Keys of doubtful pairs. It goes on if any of them is confirmed."""


class TextEncoding(WireModel):
    name: str
    label: str


class MissingFoundations(WireModel):
    """What the topics require from elsewhere in the course, and at least half of the pupils have not mastered. A class without pupils lacks all of it. Nothing is locked by this."""

    pupils: int
    """How many the class has."""
    foundations: list[Foundation]
    """At most five, those that most pupils lack first."""
    omitted: int


class RecoveryCode(WireModel):
    code: str
    link: str
    qr_code: Annotated[QrCode, Field(alias="qrCode")]
    valid_until: Annotated[AwareDatetime, Field(alias="validUntil")]


class NewClass(WireModel):
    name: str
    """Pupils see it before they join. White space is tidied, and something must be left."""
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    answers: list[DraftAnswer] | None = None
    """Of two answers to one question, the later counts."""
    area_ids: Annotated[AreaIds | None, Field(alias="areaIds")] = None
    request_id: Annotated[str | None, Field(alias="requestId")] = None
    """A random UUID in lower case. A repeat with it gets the first class again."""


class ClassList(WireModel):
    classes: list[ClassSummary]


class SchoolClass(WireModel):
    class_id: Annotated[str, Field(alias="classId")]
    name: str
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    curriculum_title: Annotated[str | None, Field(alias="curriculumTitle")] = None
    """Absent while the server lacks the curriculum. Progress is then a conflict."""
    choices: list[str]
    """The titles of the class's areas, and the labels of the teacher's answers."""
    join_code: Annotated[str, Field(alias="joinCode")]
    join_link: Annotated[str, Field(alias="joinLink")]
    is_joining_open: Annotated[bool, Field(alias="isJoiningOpen")]
    pupils: list[Pupil]
    """By nickname."""


class FoundTopics(WireModel):
    hits: list[FoundTopic]
    omitted: int


class CurriculumList(WireModel):
    curricula: list[CurriculumSummary]


class CourseDraft(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    answers: list[DraftAnswer] | None = None
    """Of two answers to one question, the later counts."""
    area_ids: Annotated[AreaIds | None, Field(alias="areaIds")] = None


class ExamList(WireModel):
    exams: list[ClassExam]


class MaterialView(WireModel):
    """Every `…Html` field is sanitised."""

    opened: OpenedTopic
    description_html: Annotated[str, Field(alias="descriptionHtml")]
    requires: list[CourseEntry]
    cards: list[ViewedCard]
    exercises_html: Annotated[list[str], Field(alias="exercisesHtml")]
    """The prompts of the first 20."""
    task_html: Annotated[str | None, Field(alias="taskHtml")] = None
    """An exam's task."""


class MissedExercise(WireModel):
    """It names no pupil. Placements and imports do not count."""

    goal: CourseEntry
    exercise_id: Annotated[str, Field(alias="exerciseId")]
    prompt_html: Annotated[str, Field(alias="promptHtml")]
    """Sanitised HTML with MathML."""
    credit_html: Annotated[str | None, Field(alias="creditHtml")] = None
    asked: int
    """How many pupils have tried it."""
    missed: int
    """How many ever began it with a wrong answer, a hint or giving up."""
    times: int
    """How often they did, counting each pupil once a day."""
    flagged: int
    """How many pupils think that it is faulty."""
    common_answers: Annotated[list[CommonAnswer], Field(alias="commonAnswers")]
    """Wrong answers of at least three pupils who have not mastered the goal since. A text exercise has none."""


class Tally(WireModel):
    """Atomic goals. The first four count none twice, and the rest are open and untried."""

    shown: int
    """Shown on this server: to the coach, by recall, in an exam or by exercises."""
    assumed: int
    """Assumed after a placement or on the pupil's own word."""
    imported: int
    """Mastered according to a file that the pupil brought."""
    not_yet: Annotated[int, Field(alias="notYet")]
    """Tried on this server, in a lesson, a test or a placement, and still open."""
    checked: int | None = None
    """How many of the shown a run of exercises has checked, if any. That proves right answers, and not who gave them."""
    cards: CardTally | None = None
    placement: PlacementTally | None = None


class Teacher(WireModel):
    created_at: Annotated[AwareDatetime, Field(alias="createdAt")]
    quotas: Quotas


class FormQuestion(WireModel):
    question_id: Annotated[str, Field(alias="questionId")]
    label: str
    subject: str | None = None
    """What the question is asked about."""
    minimum: int
    maximum: int
    is_open: Annotated[bool, Field(alias="isOpen")]
    """Whether it must be answered or skipped before saving."""
    is_answered: Annotated[bool, Field(alias="isAnswered")]
    """Also true if it was skipped on purpose."""
    choices: list[FormChoice]
    """All of them, chosen or not, in the author's order."""
    values: list[str]
    """The values of the chosen ones."""


class MaterialContent(WireModel):
    """What the files hold. It is missing if they cannot be read."""

    title: str
    goals: int
    """Atomic goals of every kind."""
    cards: int
    exams: int
    exercises: int
    bytes: int
    """What counts towards the owner's quota."""
    outline: list[OutlineEntry]
    """The first 300 topics and goals, each topic before its parts."""
    outline_omitted: Annotated[int, Field(alias="outlineOmitted")]


class MaterialChanges(WireModel):
    """Given only for files that would replace material."""

    revision: int
    """The one that the files were compared with."""
    new: ChangedEntries
    changed: ChangedEntries
    gone: ChangedEntries
    doubtful_pairs: Annotated[list[DoubtfulPair], Field(alias="doubtfulPairs")]
    """The first 2,000. Unconfirmed, one side counts as gone and the other as new."""
    doubtful_pairs_omitted: Annotated[int, Field(alias="doubtfulPairsOmitted")]
    ending_assignments: Annotated[list[EndingAssignment], Field(alias="endingAssignments")]


class EncodingChoice(WireModel):
    """Given if a file is not Unicode. A finding says how it was read."""

    files: list[str]
    """The names of those files."""
    encodings: list[TextEncoding]


class Assignment(WireModel):
    assignment_id: Annotated[str, Field(alias="assignmentId")]
    topics: list[CourseEntry]
    """Those that the course still has."""
    goals: int
    """How many atomic goals they hold together."""
    due_date: Annotated[date, Field(alias="dueDate")]
    set_on: Annotated[date, Field(alias="setOn")]
    needs_checks: Annotated[bool | None, Field(alias="needsChecks")] = None
    done: int
    """How many pupils have shown all of it. Each pupil is in one of these six counts."""
    done_assumed: Annotated[int, Field(alias="doneAssumed")]
    """How many have nothing open, but some of it only assumed."""
    done_imported: Annotated[int, Field(alias="doneImported")]
    """How many have nothing open or assumed, but some of it imported."""
    on_track: Annotated[int, Field(alias="onTrack")]
    behind: int
    """How many have more open than an even pace would leave."""
    overdue: int
    pupils: list[AssignedPupil]
    """Who is behind these counts, by nickname."""
    tally: Tally
    """Its goals, summed over the pupils. A pace counts the assumed and imported ones too."""
    missing_foundations: Annotated[MissingFoundations, Field(alias="missingFoundations")]


class CourseForm(WireModel):
    questions: list[FormQuestion]
    """Those that arise from the answers so far, in the order of asking, without optional ones about other areas."""
    areas: list[Area]
    """The first 200 to which the course can be cut, given these answers."""
    is_complete: Annotated[bool, Field(alias="isComplete")]
    """Whether no question is left for the pupils."""
    goals: int
    """How many atomic goals these answers and areas leave."""


class PupilProgress(WireModel):
    pupil_id: Annotated[str, Field(alias="pupilId")]
    nickname: str
    joined_on: Annotated[date, Field(alias="joinedOn")]
    recovered_on: Annotated[date | None, Field(alias="recoveredOn")] = None
    """If the progress up to that day is a copy, made with a teacher's recovery code."""
    awaits_notice: Annotated[bool | None, Field(alias="awaitsNotice")] = None
    """They joined before teachers saw exercises, and none of theirs shows until they are told."""
    last_active_on: Annotated[date | None, Field(alias="lastActiveOn")] = None
    """The last day with a mastery, an attempt, an exercise or a card in this course. Imports do not count."""
    total: Tally
    """Of the whole opened topic."""
    cells: list[Tally]
    """One for each of its parts."""
    stuck_on: Annotated[list[Struggle], Field(alias="stuckOn")]
    """At most five goals, the one tried last first."""
    behind_on: Annotated[list[Backlog], Field(alias="behindOn")]
    """The assignments on which the pupil is behind or overdue, by date."""
    assumed_on: Annotated[list[Backlog], Field(alias="assumedOn")]
    """The assignments that the pupil has finished only through assumed goals, by date."""
    is_absent: Annotated[bool, Field(alias="isAbsent")]


class MaterialPreview(WireModel):
    can_publish: Annotated[bool, Field(alias="canPublish")]
    """Whether no finding is a fault."""
    findings: list[MaterialFinding]
    """Faults first. Lack of room is a fault too."""
    content: MaterialContent | None = None
    changes: MaterialChanges | None = None
    encoding_choice: Annotated[EncodingChoice | None, Field(alias="encodingChoice")] = None
    twin_id: Annotated[str | None, Field(alias="twinId")] = None
    """For a teacher's new material, the id of one of theirs with the same files or title."""


class AssignmentList(WireModel):
    today: date
    """In the server's time zone."""
    assignments: list[Assignment]
    """By date, the earliest first."""


class Progress(WireModel):
    today: date
    """In the server's time zone."""
    note: str
    """Says what all of this rests on, and that it is no grade."""
    thresholds: Thresholds
    opened: OpenedTopic
    """Its parts are the columns of the heat map."""
    pupils: list[PupilProgress]
    """The rows of the heat map, by nickname."""
    difficulties: list[Difficulty]
    """At most ten goals, those that most pupils have not yet understood first."""
    difficulties_omitted: Annotated[int, Field(alias="difficultiesOmitted")]
    exams: list[ExamAttempt]
    """At most 200 attempts, the latest first. The CSV has all."""
    exams_omitted: Annotated[int, Field(alias="examsOmitted")]
    unmarked_exams: Annotated[list[UnmarkedExam] | None, Field(alias="unmarkedExams")] = None
    """The answers with a receipt that no coach has marked yet, the latest first."""
    missed_exercises: Annotated[list[MissedExercise] | None, Field(alias="missedExercises")] = None
    """At most 20, by how many pupils missed or flagged them. The CSV has all."""
    missed_exercises_omitted: Annotated[int | None, Field(alias="missedExercisesOmitted")] = None
