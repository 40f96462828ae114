# Generated from contracts/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from datetime import date
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field
from typing_extensions import TypeAliasType

from skillpilot_generated.wire import WireModel


class Count(WireModel):
    """Visible atomic goals."""

    mastered: int
    total: int
    assumed: int | None = None
    """How many of the mastered are not shown, if any."""
    checked: int | None = None
    """How many of the shown are checked, if any."""


class NewLearner(WireModel):
    skillpilot_id: Annotated[str, Field(alias="skillpilotId")]


class IdChoice(WireModel):
    """Open, because these operations ignored any body in version 1.0."""

    new_id: Annotated[str | None, Field(alias="newId")] = None
    """A version 4 UUID in lower case, from a cryptographic random source. Without it, the server draws one."""


class QrCodeRequest(WireModel):
    link: str


class OwnerTicket(WireModel):
    ticket: str


class OwnerLogin(WireModel):
    skillpilot_id: Annotated[str, Field(alias="skillpilotId")]
    """Works until the process that serves the cockpit ends."""
    reopen_key: Annotated[str | None, Field(alias="reopenKey")] = None
    """Lasts, and allows only `openCockpit`."""


class CockpitLink(WireModel):
    """The goal of a link from the chat, which the new tab is to show."""

    curriculum_id: Annotated[str | None, Field(alias="curriculumId")] = None
    goal_id: Annotated[str | None, Field(alias="goalId")] = None
    reopen_key: Annotated[str | None, Field(alias="reopenKey")] = None


class OpenedCockpit(WireModel):
    opened: bool


class ChatSession(WireModel):
    handle: str
    """Names the session here. No chat accepts it."""
    provider: str
    """Such as `openai`, `claude`, `open` or `actions`."""
    app_id: Annotated[str | None, Field(alias="appId")] = None
    """The one that its launch named."""
    curriculum_title: Annotated[str | None, Field(alias="curriculumTitle")] = None
    """Of the curriculum that the chat is in now."""
    goal_title: Annotated[str | None, Field(alias="goalTitle")] = None
    """Of the goal that was active when the chat began."""
    started_at: Annotated[AwareDatetime, Field(alias="startedAt")]
    expires_at: Annotated[AwareDatetime, Field(alias="expiresAt")]


class Revocation(WireModel):
    handle: str | None = None
    """The session to end. Without it, all sessions and start codes end."""


class ImportReceipt(WireModel):
    masteries: int
    cards: int
    reviews: int
    unknown_masteries: Annotated[int | None, Field(alias="unknownMasteries")] = None
    """How many of the masteries belong to no goal that the learner can reach here. They are kept, and count once the goal is added. Left out if there are none."""
    unknown_cards: Annotated[int | None, Field(alias="unknownCards")] = None
    """The same for the cards."""


class ExportedAnswer(WireModel):
    group_id: Annotated[str, Field(alias="groupId")]
    """Empty in a curriculum without a flow."""
    landscape_id: Annotated[str, Field(alias="landscapeId")]
    """Empty if it is about none."""
    values: list[str]
    completed: bool
    """The learner ended the question below its maximum."""


class ExportedSchedule(WireModel):
    """A card's FSRS state."""

    state: Literal["learning", "review", "relearning"]
    step: Annotated[int, Field(ge=0, le=100)]
    """Has no meaning in `review`."""
    stability: Annotated[float, Field(ge=0.001, le=1e30)]
    """In days."""
    difficulty: Annotated[float, Field(ge=1.0, le=10.0)]
    due_at: Annotated[AwareDatetime, Field(alias="dueAt")]
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""
    reviewed_at: Annotated[AwareDatetime, Field(alias="reviewedAt")]
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""


class ExportedReview(WireModel):
    reviewed_at: Annotated[AwareDatetime, Field(alias="reviewedAt")]
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""
    rating: Literal["again", "hard", "good", "easy"]
    verified: bool
    """Tested by the coach, not practised in the cockpit."""
    imported: bool | None = None
    """It came from an import. An import sets this, whatever the file says."""


class ExportedEnrollmentV2(WireModel):
    """The personalization and scope in one curriculum."""

    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    answers: list[ExportedAnswer]
    scope: list[str]
    active_goal_id: Annotated[str | None, Field(alias="activeGoalId")] = None
    """Where the learner was on leaving this curriculum for another."""


class ExportedPlacementResult(WireModel):
    """The placement that credited the goal."""

    topic_id: Annotated[str, Field(alias="topicId")]
    ended_at: Annotated[AwareDatetime, Field(alias="endedAt")]
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""


class ExportedGoalSchedule(WireModel):
    """A shown goal's FSRS state. An assumed goal has none. `dueOn` is not before `reviewedOn`."""

    stability: Annotated[float, Field(ge=0.001, le=1e30)]
    """In days."""
    difficulty: Annotated[float, Field(ge=1.0, le=10.0)]
    reviewed_on: Annotated[date, Field(alias="reviewedOn")]
    """A day in the server's time zone, in the years 1000 to 8999."""
    due_on: Annotated[date, Field(alias="dueOn")]
    """A day in the server's time zone, in the years 1000 to 8999."""


class ExportedCardV2(WireModel):
    landscape_id: Annotated[str, Field(alias="landscapeId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    goal_id_was_unique: Annotated[bool, Field(alias="goalIdWasUnique")]
    """No other landscape had this goal id, so it may follow the goal to another file."""
    card_id: Annotated[str, Field(alias="cardId")]
    verified_at: Annotated[AwareDatetime | None, Field(alias="verifiedAt")] = None
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""
    blocked_until: Annotated[AwareDatetime | None, Field(alias="blockedUntil")] = None
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""
    schedule: ExportedSchedule
    imported: bool | None = None
    """It came from an import. An import sets this, whatever the file says."""
    first_reviewed_at: Annotated[AwareDatetime | None, Field(alias="firstReviewedAt")] = None
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""


class ExportedHandIn(WireModel):
    """An exam that was handed in. After an import it has no receipt, and is a retake."""

    landscape_id: Annotated[str, Field(alias="landscapeId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    goal_id_was_unique: Annotated[bool, Field(alias="goalIdWasUnique")]
    """No other landscape had this goal id, so it may follow the goal to another file."""
    attempt_id: Annotated[str, Field(alias="attemptId")]
    """Only an exam that was handed in has one."""
    handed_in_at: Annotated[AwareDatetime, Field(alias="handedInAt")]
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""
    max_points: Annotated[float, Field(alias="maxPoints", gt=0.0, le=1000000.0)]
    is_on_paper: Annotated[bool, Field(alias="isOnPaper")]
    is_waiting: Annotated[bool, Field(alias="isWaiting")]
    """It has not been marked yet."""
    answer: str | None = None
    """Absent for work on paper, and once it is deleted."""
    imported: bool | None = None
    """It came from an import. An import sets this, whatever the file says."""


class ExportedOpenedExam(WireModel):
    """An exam that the learner has opened. After an import, any attempt at it is a retake."""

    landscape_id: Annotated[str, Field(alias="landscapeId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    goal_id_was_unique: Annotated[bool, Field(alias="goalIdWasUnique")]
    """No other landscape had this goal id, so it may follow the goal to another file."""


class ExportedExamResult(WireModel):
    """Only with the purpose `learn`. `points` are at most `maxPoints`."""

    points: Annotated[float | None, Field(ge=0.0, le=1000000.0)] = None
    max_points: Annotated[float, Field(alias="maxPoints", gt=0.0, le=1000000.0)]


class ExportedDaysReviews(WireModel):
    """The reviews that were last listed for a day."""

    day: date
    """A day in the server's time zone, in the years 1000 to 8999."""
    goal_ids: Annotated[list[str], Field(alias="goalIds")]


class ExportedNote(WireModel):
    """What the coach wrote on what was hard about a goal."""

    landscape_id: Annotated[str, Field(alias="landscapeId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    goal_id_was_unique: Annotated[bool, Field(alias="goalIdWasUnique")]
    """No other landscape had this goal id, so it may follow the goal to another file."""
    text: str


class ExportedExerciseDay(WireModel):
    """The last day on which an exercise was begun, and how far it came."""

    day: date
    """A day in the server's time zone, in the years 1000 to 8999."""
    begun_at: Annotated[AwareDatetime, Field(alias="begunAt")]
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""
    stage: Literal["hinted", "wrong", "closed"]


class ExportedCheck(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    passed: bool


class ExportedDeadline(WireModel):
    """`dueOn` is from `setOn` to 1,098 days later."""

    goal_ids: Annotated[list[str], Field(alias="goalIds")]
    """At least one, and none twice."""
    due_on: Annotated[date, Field(alias="dueOn")]
    """A day in the server's time zone, in the years 1000 to 8999."""
    set_on: Annotated[date, Field(alias="setOn")]
    """A day in the server's time zone, in the years 1000 to 8999."""
    open_at_first: Annotated[int, Field(alias="openAtFirst", ge=0, le=10000000)]
    """How many of its goals were open when it was set."""


class Portion(WireModel):
    """A day's practice, which is the deck's `due` cards and some new ones. The day is done when none is due, new or returning. The coach's tests count as practice."""

    day: date
    """In the deployment's time zone."""
    total: int
    """The day's cards, each counted once."""
    practised: int
    """Cards reviewed at least once today."""
    begun: int
    """Those of them that were new."""
    new: int
    """New cards still to come today."""
    returning: int
    """Cards that come back in some minutes."""
    more: int
    """How many further new cards to offer."""
    due_tomorrow: Annotated[int, Field(alias="dueTomorrow")]


class LastRating(WireModel):
    """Today's last rating, while it can be undone."""

    goal_id: Annotated[str, Field(alias="goalId")]
    rating_id: Annotated[str, Field(alias="ratingId")]
    rating: Literal["again", "hard", "good", "easy"]


class PracticeCard(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    """Its memory goal, which a rating names."""
    card_id: Annotated[str, Field(alias="cardId")]
    version: str | None = None
    """Opaque. It changes with every review."""
    category: str | None = None
    front_html: Annotated[str, Field(alias="frontHtml")]
    back_html: Annotated[str, Field(alias="backHtml")]
    intervals: dict[str, int]
    """For each rating, the seconds until the card would be due again."""
    interval_days: Annotated[dict[str, int] | None, Field(alias="intervalDays")] = None
    """The same in calendar days, for the ratings that give a day or more."""


class RoundRating(WireModel):
    rating_id: Annotated[str, Field(alias="ratingId")]
    """The client makes one up for each card that it shows."""
    goal_id: Annotated[str, Field(alias="goalId")]
    card_id: Annotated[str, Field(alias="cardId")]
    card_version: Annotated[str, Field(alias="cardVersion")]
    """The `version` that was shown."""
    rating: Literal["again", "hard", "good", "easy"]


class RatingChoice(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    rating_id: Annotated[str, Field(alias="ratingId")]
    """The client makes one up for each card that it shows."""


class ChatStarts(WireModel):
    request_ids: Annotated[list[str], Field(alias="requestIds")]


class CurrentUnitIntent(WireModel):
    type: Literal["CURRENT_UNIT"]


class RecallIntent(WireModel):
    type: Literal["VERIFIED_RECALL"]
    goal_id: Annotated[str, Field(alias="goalId")]
    """A memory goal on the frontier."""
    batch_size: Annotated[int, Field(alias="batchSize", ge=1, le=20)] = 10


class ExamIntent(WireModel):
    type: Literal["EXAM"]
    goal_id: Annotated[str, Field(alias="goalId")]
    """An exam on the frontier."""


class Launch(WireModel):
    prompt: str
    """The start message. It holds the session exactly once."""
    web_url: Annotated[str, Field(alias="webUrl")]
    """The chat to open."""
    learning_session_id: Annotated[str, Field(alias="learningSessionId")]
    expires_at: Annotated[AwareDatetime, Field(alias="expiresAt")]


class OpenLaunch(WireModel):
    """It names no chat to open, since any app may use the session."""

    prompt: str
    """The start message. It holds the session exactly once."""
    learning_session_id: Annotated[str, Field(alias="learningSessionId")]
    expires_at: Annotated[AwareDatetime, Field(alias="expiresAt")]


class GptStartRequest(WireModel):
    language: str | None = None
    """English if it starts with `en`, else German."""
    client: str | None = None
    """Names the calling program. Not stored."""
    selected_curriculum: Annotated[str | None, Field(alias="selectedCurriculum")] = None
    """A curriculum to switch to first."""
    prompt_context: Annotated[str | None, Field(alias="promptContext")] = None
    """Added to the message, without any ID, token or start code, and cut to 2,000 characters. Not stored."""
    request_id: Annotated[str | None, Field(alias="requestId")] = None
    """A random UUID in lower case that names this start. A repeat with it gets the first session or code again, even if that has ended. Whoever knows it can end the chat."""


class VisibleChatStart(WireModel):
    chat_session_token: Annotated[str, Field(alias="chatSessionToken")]
    expires_at: Annotated[AwareDatetime, Field(alias="expiresAt")]
    prompt: str
    """The start message. It holds the token exactly once."""
    web_url: Annotated[str | None, Field(alias="webUrl")] = None
    """The GPT to open."""


class CodeChatStart(WireModel):
    start_code: Annotated[str, Field(alias="startCode")]
    expires_at: Annotated[AwareDatetime, Field(alias="expiresAt")]
    prompt: str
    web_url: Annotated[str | None, Field(alias="webUrl")] = None
    """The GPT to open."""


class OwnComputer(WireModel):
    """Present only where the cockpit serves the one learner who uses this computer."""

    open_command: Annotated[str, Field(alias="openCommand")]
    """The shell command that opens it logged in. It names no folder."""
    origin: str
    """Where this run of the coach logs a browser in."""


class SetupStep(WireModel):
    text: str
    link: str | None = None
    """The page on which the step is done."""
    to_paste: Annotated[str | None, Field(alias="toPaste")] = None
    """The server's URL, or a command that holds it."""


class JoinCode(WireModel):
    join_code: Annotated[str, Field(alias="joinCode")]
    """Or the whole join link. Case, spaces and dashes do not matter, nor does a letter in place of the digit that it looks like."""


class RecoveryCode(WireModel):
    recovery_code: Annotated[str, Field(alias="recoveryCode")]
    """Or its link. It is read like a join code."""


class LostSeat(WireModel):
    """The teacher has given it to a new key. The learner can join again."""

    class_id: Annotated[str, Field(alias="classId")]
    name: str
    lost_on: Annotated[date, Field(alias="lostOn")]


class Joining(WireModel):
    join_code: Annotated[str, Field(alias="joinCode")]
    """Or the whole join link. Case, spaces and dashes do not matter, nor does a letter in place of the digit that it looks like."""
    nickname: str
    """Control characters, direction marks and spare spaces are dropped. Between 1 and 30 characters must be left, and differ from the class's other nicknames in more than case and spaces (`nickname_taken`)."""
    switch_course: Annotated[bool | None, Field(alias="switchCourse")] = None
    """Also makes the changes that the preview's `courseFit` names."""


class ClassChoice(WireModel):
    class_id: Annotated[str, Field(alias="classId")]


class NicknameChoice(WireModel):
    class_id: Annotated[str, Field(alias="classId")]
    nickname: str
    """Control characters, direction marks and spare spaces are dropped. Between 1 and 30 characters must be left, and differ from the class's other nicknames in more than case and spaces (`nickname_taken`)."""


class ChangedAnswer(WireModel):
    question: str
    before: list[str]
    after: list[str]


class Disclosure(WireModel):
    """In words for the pupil."""

    teacher_sees: Annotated[list[str], Field(alias="teacherSees")]
    teacher_never_sees: Annotated[list[str], Field(alias="teacherNeverSees")]


class Receipt(WireModel):
    """This server had the attempt's answer at this time, and gives the coach no other."""

    attempt_id: Annotated[str, Field(alias="attemptId")]
    handed_in_at: Annotated[AwareDatetime, Field(alias="handedInAt")]


class ExamOnPaper(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    number: Annotated[int | None, Field(ge=1, le=1000000)] = None
    """The exam's `nextNumber`. With it, a retry after the marking is no new attempt."""


class ExamAnswer(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    number: Annotated[int | None, Field(ge=1, le=1000000)] = None
    """The exam's `nextNumber`. With it, a retry after the marking is no new attempt."""
    answer: str
    """Plain text that is not blank."""


class AttemptChoice(WireModel):
    attempt_id: Annotated[str, Field(alias="attemptId")]


class Offered(WireModel):
    """A choice, or a reading of what was typed."""

    answer: str
    """What to send as the answer."""
    html: str


class Run(WireModel):
    """The right first answers in a row."""

    length: int
    missing: int
    """How many more it takes."""


class AnswerPreview(WireModel):
    readings: list[Offered]
    """One, or two if it is ambiguous, or none."""
    message: str | None = None
    """Unless there is exactly one reading."""


class Solution(WireModel):
    answer_html: Annotated[str, Field(alias="answerHtml")]
    working_html: Annotated[str | None, Field(alias="workingHtml")] = None


class EndedDetour(WireModel):
    """This goal's check, review or placement check has just ended."""

    purpose: Literal["check", "review", "placement"]
    passed: bool
    goes_on: Annotated[bool, Field(alias="goesOn")]
    """Whether the placement or rehearsal has another goal."""
    credited: int
    """The goals that a finished placement has assumed."""


class KeptExercise(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    goal_title: Annotated[str, Field(alias="goalTitle")]
    exercise_id: Annotated[str, Field(alias="exerciseId")]
    prompt_html: Annotated[str | None, Field(alias="promptHtml")] = None
    """Absent if the exercise has left the files."""
    missed_at: Annotated[AwareDatetime | None, Field(alias="missedAt")] = None
    typed: str | None = None
    """The wrong answer, as plain text."""
    is_flagged: Annotated[bool, Field(alias="isFlagged")]


class TypedAnswer(WireModel):
    answer: str
    """Beyond 500 characters, only a choice can be read."""


class ExerciseChoice(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    exercise_id: Annotated[str, Field(alias="exerciseId")]


class ExerciseAnswer(WireModel):
    answer_id: Annotated[str, Field(alias="answerId")]
    """A new UUID for each answer. A retry with it changes nothing, and gets the same reply."""
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    exercise_id: Annotated[str, Field(alias="exerciseId")]
    answer: str
    """Beyond 500 characters, only a choice can be read."""


class HintChoice(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    exercise_id: Annotated[str, Field(alias="exerciseId")]
    number: Annotated[int, Field(ge=1, le=1000)]
    """Up to `hintCount`."""


class ExerciseFlag(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    exercise_id: Annotated[str, Field(alias="exerciseId")]
    is_flagged: Annotated[bool, Field(alias="isFlagged")]


class OwnJudgement(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    knows: bool


class TypedAnswersChoice(WireModel):
    curriculum_id: Annotated[str | None, Field(alias="curriculumId")] = None
    goal_id: Annotated[str | None, Field(alias="goalId")] = None
    """Without it, those of all curricula go."""


class ExerciseIntent(WireModel):
    """Gives the exercise up. The chat's context then has it, with what was typed."""

    type: Literal["EXERCISE"]
    goal_id: Annotated[str, Field(alias="goalId")]
    exercise_id: Annotated[str, Field(alias="exerciseId")]


class GoalSummary(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    title: str
    """Plain text."""
    line: str | None = None
    """The start of its description, as plain text."""
    kind: Literal["topic", "tutor", "memory", "exam"]
    status: Literal["mastered", "active", "available", "locked", "waiting", "outside"]
    """`waiting` is for missed cards and held exams, and `outside` means the scope. A topic has the most pressing status among its goals."""
    assumed: bool | None = None
    """True if it is `mastered`, but has not been shown, or not all of it."""
    checked: bool | None = None
    """True if a run of exercises has checked it, or all of it."""
    has_exercises: Annotated[bool | None, Field(alias="hasExercises")] = None
    """True if `nextExercise` has any for it, or for a goal in it."""
    subject_number: Annotated[int | None, Field(alias="subjectNumber")] = None
    """Tells the subjects of one curriculum apart, from 0."""
    progress: Count | None = None


class StatusCount(WireModel):
    status: Literal["mastered", "assumed", "active", "available", "locked", "waiting", "outside"]
    """Here `mastered` means shown."""
    count: int
    checked: int | None = None
    """How many of these mastered goals are checked, if any."""


StatusFilter = TypeAliasType(
    "StatusFilter",
    Literal["mastered", "assumed", "active", "available", "locked", "waiting", "outside"],
)
"""Asks for the atomic goals with this status, however deep. `mastered` means shown."""


class GoalRow(WireModel):
    goal: GoalSummary
    place: str | None = None
    """The title of the topic that holds it."""
    start_with: Annotated[GoalSummary | None, Field(alias="startWith")] = None


class Lock(WireModel):
    """Why a goal or topic is locked."""

    required: list[GoalSummary]
    """The unfinished topics and goals that the curriculum requires for it."""
    start_with: Annotated[GoalSummary | None, Field(alias="startWith")] = None


class Foundations(WireModel):
    """Unmastered prerequisites outside the scope. They lock nothing."""

    goals: list[GoalSummary]
    """The first one to three."""
    has_more: Annotated[bool, Field(alias="hasMore")]


class Picture(WireModel):
    url: str
    """A path on this server."""
    alt_text: Annotated[str, Field(alias="altText")]


class Link(WireModel):
    title: str
    url: str
    """An http(s) address, or a path on this server."""


class ExamTask(WireModel):
    task_html: Annotated[str, Field(alias="taskHtml")]
    max_points: Annotated[float, Field(alias="maxPoints")]
    is_handed_in: Annotated[bool | None, Field(alias="isHandedIn")] = None
    """Set if a hand-in waits for its marking."""
    needs_receipt: Annotated[bool | None, Field(alias="needsReceipt")] = None
    """Set if a class lets no chat mark it before a hand-in."""


class HistoryDay(WireModel):
    day: date
    mastered: int
    """All goals mastered by the end of this day."""
    assumed: int | None = None
    """How many of those are not shown, if any."""


class GoalChoice(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    curriculum_id: Annotated[str | None, Field(alias="curriculumId")] = None
    """The curriculum that is meant. If the learner has switched to another, where the same id may name another goal, the request is refused with `conflict`."""


class OwnMaterial(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    title: str
    revision: int
    """It starts at 1 and rises with each change."""
    goals: int
    """Atomic goals of every kind."""
    cards: int
    exams: int
    bytes: int
    """What counts towards the learner's quota."""
    is_model_written: Annotated[bool, Field(alias="isModelWritten")]
    """A chat has written all or part of it."""
    updated_at: Annotated[AwareDatetime, Field(alias="updatedAt")]


class OwnMaterialList(WireModel):
    materials: list[OwnMaterial]
    most_materials: Annotated[int, Field(alias="mostMaterials")]
    """It is 0 if the operator allows none. The deck of kept cards does not count."""
    most_bytes: Annotated[int, Field(alias="mostBytes")]
    """For all of them together."""
    most_upload_bytes: Annotated[int, Field(alias="mostUploadBytes")]
    """For the files of one upload together."""


class OwnTitle(WireModel):
    title: str


class OwnEntrySearch(WireModel):
    query: str | None = None
    """Case does not matter."""


class OwnEntry(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    """For a card, that of its whole deck."""
    card_id: Annotated[str | None, Field(alias="cardId")] = None
    kind: Literal["topic", "goal", "exam", "deck", "card"]
    title: str
    """For a card, its front as Markdown."""
    text: str
    """The description or the card's back, as Markdown."""
    depth: int
    """How many topics and decks are above it."""


class OwnEntryName(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    card_id: Annotated[str | None, Field(alias="cardId")] = None


class MendedEntry(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    card_id: Annotated[str | None, Field(alias="cardId")] = None
    title: str
    text: str


class ExportedFile(WireModel):
    name: str
    text: str | None = None
    """The content of a JSON file."""
    pieces: list[str] | None = None
    """The content of a picture, in pieces of base64."""


class PanelGoal(WireModel):
    """The goal of the lesson, check, review or placement that is under way."""

    summary: GoalSummary
    topic: str | None = None
    series: GoalSummary | None = None
    """The topic of a placement or rehearsal."""
    picture: Picture | None = None


class PanelOption(WireModel):
    id: str
    label: str
    description: str | None = None
    ends_question: Annotated[bool | None, Field(alias="endsQuestion")] = None
    """True for going on without a further answer."""
    reference: str


class CurriculumSummary(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    title: str
    description: str | None = None
    subjects: list[str] | None = None
    """In a list, those of a curriculum that has several."""
    is_model_written: Annotated[bool | None, Field(alias="isModelWritten")] = None
    """In a list, set for a course that a chat wrote."""


class CurriculumChoice(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]


class ChosenCurriculum(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]


class ScopeChoice(WireModel):
    goal_ids: Annotated[list[str], Field(alias="goalIds")]
    curriculum_id: Annotated[str | None, Field(alias="curriculumId")] = None
    """As in `GoalChoice`."""


class ScopeEntry(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    title: str
    goals: int
    """How many visible atomic goals it holds."""


class DayStep(WireModel):
    """Only `cards` has no goal. Only a deadline's goal is `planned`, any other `learn`."""

    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    kind: Literal["check", "placement", "cards", "review", "planned", "learn"]
    subject: str
    """The name of the goal's subject, or of the curriculum."""
    minutes: int
    goal: GoalSummary | None = None
    cards: int | None = None
    """Those that are due and today's new ones."""


class WorkDone(WireModel):
    """A week begins on Monday."""

    goals: int
    """The goals that were shown."""
    reviews: int
    cards: int
    """The different cards that were practised or tested."""


class Setback(WireModel):
    """A `not_yet` or a missed review that nothing has mended since."""

    goal: GoalSummary
    kind: Literal["not_yet", "missed_review"]
    day: date
    note: str | None = None
    """What the coach found was hard, as plain text."""


class StudyDay(WireModel):
    day: date
    goals: list[GoalSummary]
    """The first five."""
    omitted: int


class TimeZoneChoice(WireModel):
    time_zone: Annotated[str, Field(alias="timeZone")]
    """An IANA name such as Europe/Berlin."""


class AsideChoice(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    is_aside: Annotated[bool, Field(alias="isAside")]


class Detour(WireModel):
    """The check, review or placement that is under way. A topic's review is a rehearsal."""

    purpose: Literal["check", "review", "placement"]
    goal: GoalSummary


class Deadline(WireModel):
    goals: list[GoalSummary]
    """Its visible goals and topics. Their ids name the deadline in a request."""
    due_on: Annotated[date, Field(alias="dueOn")]
    status: Literal["done", "on_track", "behind", "overdue"]
    sentence: str
    """The status in the words that the coach gets too."""
    today: list[GoalSummary]
    """The first five of the goals that are left for today."""
    today_omitted: Annotated[int, Field(alias="todayOmitted")]
    later: list[StudyDay]
    """The plan for up to seven days after today."""
    rehearsal_from: Annotated[date | None, Field(alias="rehearsalFrom")] = None
    """The first spare day."""
    out_of_reach: Annotated[bool | None, Field(alias="outOfReach")] = None
    """True if no learner could keep the plan."""
    class_id: Annotated[str | None, Field(alias="classId")] = None
    """Of the class that has assigned it. The learner can neither move nor remove it."""


class Placement(WireModel):
    placement_id: Annotated[str, Field(alias="placementId")]
    taken_at: Annotated[AwareDatetime, Field(alias="takenAt")]
    credited: int
    """How many goals are still assumed because of it."""


class ExamAttempt(WireModel):
    day: date
    passed: bool
    points: float | None = None
    """Absent if the coach gave none."""
    max_points: Annotated[float, Field(alias="maxPoints")]
    is_retake: Annotated[bool, Field(alias="isRetake")]
    """The solution may have been known."""
    receipt: Receipt | None = None


class GoalInCurriculum(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    """If the learner has switched to another, the request gets `conflict`."""
    goal_id: Annotated[str, Field(alias="goalId")]


class NotesChoice(WireModel):
    curriculum_id: Annotated[str | None, Field(alias="curriculumId")] = None
    """If the learner has switched to another, the request gets `conflict`."""
    goal_id: Annotated[str | None, Field(alias="goalId")] = None
    """Without it, those of all curricula go."""


class DetourChoice(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    """If the learner has switched to another, the request gets `conflict`."""
    goal_id: Annotated[str, Field(alias="goalId")]
    """A tutor goal, or a topic to rehearse or place in."""
    purpose: Literal["check", "review", "placement"]


class PlacementChoice(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    """If the learner has switched to another, the request gets `conflict`."""
    placement_id: Annotated[str, Field(alias="placementId")]


class DeadlineGoals(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    """If the learner has switched to another, the request gets `conflict`."""
    goal_ids: Annotated[list[str], Field(alias="goalIds")]


class DeadlineChoice(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    """If the learner has switched to another, the request gets `conflict`."""
    goal_ids: Annotated[list[str], Field(alias="goalIds")]
    due_on: Annotated[date, Field(alias="dueOn")]
    """From `day` to `lastDueOn` of `Today`."""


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


class Account(WireModel):
    sessions: list[ChatSession]
    can_import: Annotated[bool, Field(alias="canImport")]
    """Whether the learner has no progress yet."""
    has_import: Annotated[bool | None, Field(alias="hasImport")] = None
    """Present if the learner has imported progress, which tells that an import has finished."""


class ExportedReviewLog(WireModel):
    """The reviews of one card, in the order in which they were saved."""

    landscape_id: Annotated[str, Field(alias="landscapeId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    card_id: Annotated[str, Field(alias="cardId")]
    reviews: list[ExportedReview]


class ExportedAssumption(WireModel):
    """The goal has not been shown. Without `placement`, the learner marked it as known."""

    placement: ExportedPlacementResult | None = None


class ExportedAttempt(WireModel):
    """How an exam, a check or a review went, a lesson that fell short, or a placement and each of its checks."""

    landscape_id: Annotated[str, Field(alias="landscapeId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    goal_id_was_unique: Annotated[bool, Field(alias="goalIdWasUnique")]
    """No other landscape had this goal id, so it may follow the goal to another file."""
    day: date
    """A day in the server's time zone, in the years 1000 to 8999."""
    purpose: Literal["learn", "check", "review", "placement"]
    passed: bool
    exam: ExportedExamResult | None = None
    imported: bool | None = None
    """It came from an import. An import sets this, whatever the file says."""


class ExportedAttemptV3(WireModel):
    landscape_id: Annotated[str, Field(alias="landscapeId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    goal_id_was_unique: Annotated[bool, Field(alias="goalIdWasUnique")]
    """No other landscape had this goal id, so it may follow the goal to another file."""
    day: date
    """A day in the server's time zone, in the years 1000 to 8999."""
    purpose: Literal["learn", "check", "review", "placement"]
    passed: bool
    exam: ExportedExamResult | None = None
    imported: bool | None = None
    """It came from an import. An import sets this, whatever the file says."""
    opened_before: Annotated[bool | None, Field(alias="openedBefore")] = None
    """The exam had been opened and left, so this was a retake."""
    attempt_id: Annotated[str | None, Field(alias="attemptId")] = None
    """Only an exam that was handed in has one."""
    receipt_at: Annotated[AwareDatetime | None, Field(alias="receiptAt")] = None
    """The time on its receipt. After an import it is kept, and counts as no receipt."""
    is_sealed: Annotated[bool | None, Field(alias="isSealed")] = None
    """A class had locked the solution until the hand-in."""


class ExportedMasteryV3(WireModel):
    landscape_id: Annotated[str, Field(alias="landscapeId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    goal_id_was_unique: Annotated[bool, Field(alias="goalIdWasUnique")]
    """No other landscape had this goal id, so it may follow the goal to another file."""
    mastered_at: Annotated[AwareDatetime, Field(alias="masteredAt")]
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""
    imported: bool | None = None
    """It came from an import. An import sets this, whatever the file says."""
    assumption: ExportedAssumption | None = None
    schedule: ExportedGoalSchedule | None = None
    checked_at: Annotated[AwareDatetime | None, Field(alias="checkedAt")] = None
    """When a run of exercises checked it. After an import it counts as shown only."""
    by_exercises: Annotated[bool | None, Field(alias="byExercises")] = None
    """It is assumed because its few exercises were solved."""


class ExportedExercise(WireModel):
    """The work on one exercise."""

    landscape_id: Annotated[str, Field(alias="landscapeId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    goal_id_was_unique: Annotated[bool, Field(alias="goalIdWasUnique")]
    """No other landscape had this goal id, so it may follow the goal to another file."""
    exercise_id: Annotated[str, Field(alias="exerciseId")]
    last: ExportedExerciseDay | None = None
    hints: Annotated[int, Field(ge=0, le=1000000)]
    was_right: Annotated[bool, Field(alias="wasRight")]
    """On its last day, at once and without help."""
    is_in_run: Annotated[bool, Field(alias="isInRun")]
    """An imported run never checks a goal."""
    is_solved: Annotated[bool, Field(alias="isSolved")]
    """Since the goal was last reached."""
    asked: Annotated[int, Field(ge=0, le=1000000)]
    """On how many days."""
    misses: Annotated[int, Field(ge=0, le=1000000)]
    missed_at: Annotated[AwareDatetime | None, Field(alias="missedAt")] = None
    """While the miss is kept for the coach."""
    typed: str | None = None
    """The wrong answer of that miss."""
    is_flagged: Annotated[bool, Field(alias="isFlagged")]
    imported: bool | None = None
    """It came from an import. An import sets this, whatever the file says."""


class ExportedPlacement(WireModel):
    topic_id: Annotated[str, Field(alias="topicId")]
    checks: list[ExportedCheck]
    """Those made so far. Each is of another goal, and none of the detour's own."""


class Deck(WireModel):
    """A memory goal, a topic that splits one deck into memory goals, or the day's whole round, which bears the top goal's id."""

    goal_id: Annotated[str, Field(alias="goalId")]
    title: str
    total: int
    due: int
    """Cards seen before whose time has come."""
    new: int
    """Cards never seen."""
    verified: int
    """Cards passed with the coach."""
    next_due_at: Annotated[AwareDatetime | None, Field(alias="nextDueAt")] = None
    """When one more card falls due."""
    today: Portion | None = None
    failed: int | None = None
    """Cards that failed the coach's test today."""
    reopens_at: Annotated[AwareDatetime | None, Field(alias="reopensAt")] = None
    """When those can be tested again."""
    test: Literal["ready", "passed", "waiting", "locked", "outside"] | None = None
    """Whether the coach can test the deck. `waiting` means that only failed cards are left, and `outside` that the goal is not in the scope."""
    test_goal_id: Annotated[str | None, Field(alias="testGoalId")] = None
    """The memory goal that `test` speaks of."""


class Round(WireModel):
    deck: Deck
    card: PracticeCard | None = None
    last_rating: Annotated[LastRating | None, Field(alias="lastRating")] = None
    fresh_for: Annotated[int, Field(alias="freshFor")]
    """The seconds until time alone changes a count."""


LaunchIntent = TypeAliasType(
    "LaunchIntent", CurrentUnitIntent | RecallIntent | ExamIntent | ExerciseIntent
)
"""What the chat starts with. By default, wherever the learner left off."""


class ChatApp(WireModel):
    id: str
    """Such as `chatgpt`, `claude` or `other`."""
    name: str
    launch: str
    """Which launch starts it, such as `openai`, `claude`, `open`, `visible-session` or `legacy`."""
    minimum_age: Annotated[int | None, Field(alias="minimumAge")] = None
    """By the vendor's terms. Absent if unknown."""
    age_rule: Annotated[str, Field(alias="ageRule")]
    """The sentence that the learner confirms."""
    limits: str | None = None
    """What to know before the steps."""
    steps: list[SetupStep]
    """How to add SkillPilot to the app, once."""
    caution: str | None = None
    """What to know before the chat opens."""
    chat_url: Annotated[str | None, Field(alias="chatUrl")] = None
    """The chat to open, unless the launch names one. Absent if the message is pasted."""
    prompt_parameter: Annotated[str | None, Field(alias="promptParameter")] = None
    """The query parameter that takes the message."""


class ClassCourse(WireModel):
    curriculum: CurriculumSummary
    answers: list[str]
    """The labels of what the teacher has chosen in it."""
    subjects: list[str] | None = None
    """Its subjects, if it has several. The teacher sees the progress in all of them."""


class CourseFit(WireModel):
    """What it takes for the learner to have all of the class's course."""

    needs_switch: Annotated[bool, Field(alias="needsSwitch")]
    """Whether a choice of their own has to change. Until then they may miss assignments."""
    left_curriculum: Annotated[str | None, Field(alias="leftCurriculum")] = None
    """The title of the curriculum that they would leave."""
    added_scope: Annotated[str | None, Field(alias="addedScope")] = None
    """The title of the area that their scope would gain."""
    changed_answers: Annotated[list[ChangedAnswer], Field(alias="changedAnswers")]


class HandIn(WireModel):
    attempt_id: Annotated[str, Field(alias="attemptId")]
    handed_in_at: Annotated[AwareDatetime, Field(alias="handedInAt")]
    is_on_paper: Annotated[bool, Field(alias="isOnPaper")]
    is_waiting: Annotated[bool, Field(alias="isWaiting")]
    """It has not been marked yet."""
    receipt: Receipt | None = None
    """Work on paper has none, and neither has an answer that came with an import."""
    answer: str | None = None
    """Plain text, exactly as it was handed in."""


class KeptAnswer(WireModel):
    title: str | None = None
    """Absent if none of the learner's curricula has the exam any more."""
    hand_in: Annotated[HandIn, Field(alias="handIn")]


class Exercise(WireModel):
    exercise_id: Annotated[str, Field(alias="exerciseId")]
    kind: Literal["math", "choice", "text"]
    prompt_html: Annotated[str, Field(alias="promptHtml")]
    choices: list[Offered] | None = None
    """In an order that changes with the learner and the day."""
    hint_count: Annotated[int, Field(alias="hintCount")]
    hints_html: Annotated[list[str] | None, Field(alias="hintsHtml")] = None
    """Those taken today."""
    credit_html: Annotated[str | None, Field(alias="creditHtml")] = None
    """Source and licence. Show it with the exercise."""


class ExerciseProgress(WireModel):
    counts: bool
    """Whether it was a right first answer without help."""
    run: Run
    reached: Literal["checked", "shown", "assumed"] | None = None
    """What the goal has just become."""
    unlocked: list[GoalSummary] | None = None
    """The first three goals that can be started because of that."""
    ended: EndedDetour | None = None


class KeptExercises(WireModel):
    exercises: list[KeptExercise]


class Area(WireModel):
    goal: GoalSummary
    tiles: list[StatusCount]
    """Runs of its atomic goals that have one status, in the course's order. An area of more than 400 goals has one run for each status instead, scaled to about 400 tiles in all."""


class GoalListing(WireModel):
    topic_id: Annotated[str | None, Field(alias="topicId")] = None
    """By default the first topic from the top that has several parts."""
    status: StatusFilter | None = None
    skip: Annotated[int | None, Field(ge=0, le=1000000)] = None
    """How many goals the earlier pages had."""


class GoalSearch(WireModel):
    query: str
    status: StatusFilter | None = None
    skip: Annotated[int | None, Field(ge=0, le=1000000)] = None
    """How many goals the earlier pages had."""


class GoalPage(WireModel):
    rows: list[GoalRow]
    """At most 60."""
    omitted: int
    """How many more follow."""


class GoalDetail(WireModel):
    """Fields named `…Html` hold sanitised HTML with MathML."""

    goal: GoalSummary
    description_html: Annotated[str, Field(alias="descriptionHtml")]
    topics: list[GoalSummary]
    """The topics above it, outermost first."""
    lock: Lock | None = None
    foundations: Foundations | None = None
    curriculum_id: Annotated[str | None, Field(alias="curriculumId")] = None
    """The curriculum in which the id was looked up."""
    picture: Picture | None = None
    links: list[Link]
    exam: ExamTask | None = None
    deck: Deck | None = None
    mastered_at: Annotated[AwareDatetime | None, Field(alias="masteredAt")] = None
    assumed_by: Annotated[
        Literal["learner", "placement", "exercises"] | None, Field(alias="assumedBy")
    ] = None
    purposes: list[Literal["check", "review", "placement"]] | None = None
    """The detours that can begin with it, if any."""
    assumable: int | None = None
    """How many goals `assumeKnown` would mark, if any."""
    placements: list[Placement] | None = None
    """Those that were taken on this topic, or have credited this goal, if any."""
    attempts: list[ExamAttempt] | None = None
    """Of an exam that has been sat, oldest first."""
    setback: Setback | None = None
    imported: bool | None = None
    """Whether the mastery came from an import."""
    return_at: Annotated[AwareDatetime | None, Field(alias="returnAt")] = None
    """When its missed cards return, or a held exam opens."""


class History(WireModel):
    today: date
    """In the deployment's time zone."""
    days: list[HistoryDay]


class OwnEntries(WireModel):
    entries: list[OwnEntry]
    omitted: int


class ExportedCourse(WireModel):
    """One of the learner's own courses. An import checks it like an upload and gives it a new id, which its progress follows."""

    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    is_model_written: Annotated[bool, Field(alias="isModelWritten")]
    holds_kept_cards: Annotated[bool, Field(alias="holdsKeptCards")]
    """It is the deck to which a chat adds cards."""
    files: list[ExportedFile]
    """Those of a curriculum folder."""


class PanelQuestion(WireModel):
    title: str
    chosen: list[str] | None = None
    """The answers so far."""
    options: list[PanelOption]


class CurriculumList(WireModel):
    curricula: list[CurriculumSummary]


class SetupDraft(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    """Must still be the learner's curriculum, which a chat may have switched."""
    answers: list[DraftAnswer]
    """Of two answers to one question, the later counts."""


class Setup(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    """Must still be the learner's curriculum, which a chat may have switched."""
    answers: list[DraftAnswer]
    """Of two answers to one question, the later counts."""
    goal_ids: Annotated[list[str], Field(alias="goalIds")]
    """The scope."""


class SetupOutcome(WireModel):
    """What the answers come to. It is absent while a question is open."""

    goals: int
    """How many atomic goals are visible."""
    kept_scope: Annotated[list[ScopeEntry], Field(alias="keptScope")]
    """The entries of the scope that are still visible."""
    lost_scope: Annotated[list[str], Field(alias="lostScope")]
    """The titles of those that are not."""
    lost_goal: Annotated[str | None, Field(alias="lostGoal")] = None
    """The title of the active goal, if saving ends it."""
    offers: list[ScopeEntry]
    """The newly selected subjects that the kept scope lacks. If none of the scope is kept, the areas to start with. No two hold the same goals."""


class CurriculumDay(WireModel):
    curriculum: CurriculumSummary
    due_cards: Annotated[int, Field(alias="dueCards")]
    reviews: list[GoalSummary]
    """What is left of today's reviews. None is added once the day's work has begun."""
    deadlines: list[Deadline]
    """The nearest first."""
    detour: Detour | None = None
    next_goal: Annotated[GoalSummary | None, Field(alias="nextGoal")] = None
    topic: GoalSummary | None = None
    """The one that holds `nextGoal`."""
    setbacks: list[Setback]
    """The latest ten, and all others that have a note."""


class Today(WireModel):
    """What the day asks for, besides the next goal and the decks."""

    day: date
    """In the learner's time zone."""
    last_due_on: Annotated[date, Field(alias="lastDueOn")]
    """The latest date for a deadline."""
    detour: Detour | None = None
    reviews: list[GoalSummary]
    """What is left of today's reviews. None is added once the day's work has begun."""
    deadlines: list[Deadline]
    """The nearest first."""
    setbacks: list[Setback]
    """The latest ten, and all others that have a note."""
    placeable: list[GoalSummary]
    """The first three topics of the scope on which a placement is worth taking."""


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


class ExportedMasteryV2(WireModel):
    landscape_id: Annotated[str, Field(alias="landscapeId")]
    goal_id: Annotated[str, Field(alias="goalId")]
    goal_id_was_unique: Annotated[bool, Field(alias="goalIdWasUnique")]
    """No other landscape had this goal id, so it may follow the goal to another file."""
    mastered_at: Annotated[AwareDatetime, Field(alias="masteredAt")]
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""
    imported: bool | None = None
    """It came from an import. An import sets this, whatever the file says."""
    assumption: ExportedAssumption | None = None
    schedule: ExportedGoalSchedule | None = None


class ExportedDetour(WireModel):
    """What interrupts the goal being learned. Exactly a placement has `placement`."""

    purpose: Literal["check", "review", "placement"]
    goal_id: Annotated[str, Field(alias="goalId")]
    placement: ExportedPlacement | None = None


class LaunchRequest(WireModel):
    communication_locale: Annotated[str, Field(alias="communicationLocale")]
    """A BCP 47 tag whose language is German or English."""
    provider_eligibility_confirmed: Annotated[
        Literal[True], Field(alias="providerEligibilityConfirmed")
    ]
    """The learner confirms that they meet the provider's minimum age and, under 18, have a guardian's permission. Nothing of it is stored."""
    client: str | None = None
    """Names the calling program. Not stored."""
    selected_curriculum: Annotated[str | None, Field(alias="selectedCurriculum")] = None
    """A curriculum to switch to first."""
    app_id: Annotated[str | None, Field(alias="appId")] = None
    """The `id` of one of the site's `chatApps`, by which the account lists the chat."""
    launch_intent: Annotated[LaunchIntent | None, Field(alias="launchIntent")] = None
    request_id: Annotated[str | None, Field(alias="requestId")] = None
    """A random UUID in lower case that names this start. A repeat with it gets the first session or code again, even if that has ended. Whoever knows it can end the chat."""


class Site(WireModel):
    language: str
    """The language of the texts."""
    languages: dict[str, str]
    """Each language's own name, by its code."""
    texts: dict[str, str]
    """The page's wording. Its keys belong to the page, and change with it."""
    variant: str
    """What the start button launches, such as `openai-mcp`, `visible-session` or `legacy`."""
    has_classes: Annotated[bool | None, Field(alias="hasClasses")] = None
    """Whether teachers can log in and pupils can join."""
    is_loopback: Annotated[bool, Field(alias="isLoopback")]
    """Whether only local clients reach this server."""
    chat_apps: Annotated[list[ChatApp], Field(alias="chatApps")]
    """The chat apps that can work with this deployment."""
    links: dict[str, str]
    """The operator's pages, such as `privacy`, `terms`, `support` and `imprint`."""
    own_computer: Annotated[OwnComputer | None, Field(alias="ownComputer")] = None


class Seat(WireModel):
    name: str
    """The class's."""
    nickname: str
    course: ClassCourse
    disclosure: Disclosure


class ClassPreview(WireModel):
    name: str
    course: ClassCourse
    course_fit: Annotated[CourseFit, Field(alias="courseFit")]
    disclosure: Disclosure
    nickname: str | None = None
    """If the learner is in the class already."""


class Membership(WireModel):
    class_id: Annotated[str, Field(alias="classId")]
    name: str
    nickname: str
    """As the teacher sees it."""
    needs_nickname: Annotated[bool | None, Field(alias="needsNickname")] = None
    """Set from the teacher's reset until the pupil chooses another."""
    notice: list[str] | None = None
    """What teachers see today, and the pupil was not told of on joining."""
    joined_on: Annotated[date, Field(alias="joinedOn")]
    recovered_on: Annotated[date | None, Field(alias="recoveredOn")] = None
    """If the progress up to that day was copied from a lost key."""
    course: ClassCourse | None = None
    """Absent, like `courseFit`, while the server does not offer its curriculum."""
    course_fit: Annotated[CourseFit | None, Field(alias="courseFit")] = None


class Exam(WireModel):
    goal_id: Annotated[str, Field(alias="goalId")]
    title: str
    task_html: Annotated[str, Field(alias="taskHtml")]
    max_points: Annotated[float, Field(alias="maxPoints")]
    max_length: Annotated[int, Field(alias="maxLength")]
    """The most characters that an answer may have."""
    allows_paper: Annotated[bool, Field(alias="allowsPaper")]
    """False where a class demands a receipt."""
    can_hand_in: Annotated[bool, Field(alias="canHandIn")]
    """False while a hand-in waits, and for an exam that is mastered or cannot be started."""
    is_retake: Annotated[bool, Field(alias="isRetake")]
    """Whether handing in now would make a retake."""
    next_number: Annotated[int, Field(alias="nextNumber")]
    """The `number` to send with the next hand-in."""
    hand_in: Annotated[HandIn | None, Field(alias="handIn")] = None
    """The one that waits for its marking."""


class KeptAnswers(WireModel):
    answers: list[KeptAnswer]
    """The latest first."""


class NextExercise(WireModel):
    goal: GoalSummary
    purpose: Literal["learn", "check", "review", "placement"]
    """A goal that is due is reviewed, even if no review was begun."""
    exercise: Exercise | None = None
    """Absent if none can count today. Then offer the chat, or the learner's own word."""
    run: Run | None = None
    """Absent in a placement, a short review, and once there is no more to reach."""
    number: int | None = None
    """In a placement or rehearsal, which goal of at most 15."""
    message: str | None = None
    """What the learner should know about today's exercises."""
    return_on: Annotated[date | None, Field(alias="returnOn")] = None
    """When seen exercises count again."""


class MarkedAnswer(WireModel):
    verdict: Literal["right", "wrong", "unfinished", "unreadable"]
    reason: str | None = None
    """A stable code for the message, such as `reduce`."""
    message: str
    """The verdict, or what is left to do."""
    readings: list[Offered] | None = None
    """Of an ambiguous answer."""
    solution: Solution | None = None
    """Only if it is right."""
    progress: ExerciseProgress


class ShownSolution(WireModel):
    solution: Solution
    progress: ExerciseProgress


class Hints(WireModel):
    hints_html: Annotated[list[str], Field(alias="hintsHtml")]
    progress: ExerciseProgress


class Areas(WireModel):
    top: GoalSummary | None = None
    areas: list[Area]
    """The topics of the first level at which there is a choice, at most 50. The top goal comes first if they do not make up that level."""
    statuses: list[StatusCount]
    """How many atomic goals of the course have each status that occurs."""


class Panel(WireModel):
    """A reply has only the fields that were asked for. Whoever may not write gets no more than the goal and the progress."""

    language: str
    texts: dict[str, str] | None = None
    goal: PanelGoal | None = None
    progress: Count | None = None
    """Of the scope."""
    question: PanelQuestion | None = None
    lesson: NextExercise | None = None
    exam: Exam | None = None
    cards_up: Annotated[int | None, Field(alias="cardsUp")] = None
    """The due and new cards of the day's round, if any."""
    round: Round | None = None
    reference: str | None = None
    """What a write needs for the exercise, the exam or the card. It is opaque, lasts 15 minutes, and works only in its session."""
    undo_reference: Annotated[str | None, Field(alias="undoReference")] = None
    """The same for the last rating."""
    marked: MarkedAnswer | None = None
    hints: Hints | None = None
    shown: ShownSolution | None = None
    flagged: ExerciseProgress | None = None
    hand_in: Annotated[HandIn | None, Field(alias="handIn")] = None
    reading: AnswerPreview | None = None
    picture: str | None = None
    """A `data:` address, unless the picture cannot be had."""


class SetupForm(WireModel):
    questions: list[FormQuestion]
    """Those that arise from the answers so far, in the order of asking."""
    outcome: SetupOutcome | None = None


class LearnerDay(WireModel):
    day: date
    """In the learner's time zone."""
    time_zone: Annotated[str | None, Field(alias="timeZone")] = None
    """The one set last. Without any"""
    steps: list[DayStep]
    """What is left to do today, in order: what is under way, cards, reviews, and the goals of deadlines. A day without those has one next goal, until a goal is shown or missed."""
    curricula: list[CurriculumDay]
    """The most urgent first: by the nearest date that has work for today, then by a missed review, by anything else that is due, and by the longest wait."""
    put_aside: Annotated[list[CurriculumSummary], Field(alias="putAside")]
    done_today: Annotated[WorkDone, Field(alias="doneToday")]
    done_this_week: Annotated[WorkDone, Field(alias="doneThisWeek")]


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


class Overview(WireModel):
    revision: int
    """Rises with every write to the learner."""
    phase: Literal[
        "choosing_curriculum",
        "flow_invalid",
        "personalizing",
        "nothing_visible",
        "choosing_scope",
        "choosing_goal",
        "learning",
        "memorizing",
        "sitting_exam",
        "waiting",
        "scope_complete",
        "curriculum_complete",
    ]
    """What the learner is faced with."""
    curriculum: CurriculumSummary | None = None
    has_lost_material: Annotated[bool | None, Field(alias="hasLostMaterial")] = None
    """Set if their curriculum was the own material of a class that they are no longer in."""
    flow_fault: Annotated[str | None, Field(alias="flowFault")] = None
    """Why the curriculum's flow is invalid."""
    setup_form: Annotated[SetupForm | None, Field(alias="setupForm")] = None
    """The form of an empty draft, while answers or a scope are missing."""
    scope: list[GoalSummary]
    scope_options: Annotated[list[GoalSummary], Field(alias="scopeOptions")]
    """The areas to offer as the next scope. No two hold the same goals."""
    active_goal: Annotated[GoalSummary | None, Field(alias="activeGoal")] = None
    foundations: Foundations | None = None
    next_goals: Annotated[list[GoalSummary], Field(alias="nextGoals")]
    """The first goals of the frontier, at most 20."""
    progress: Count | None = None
    scope_progress: Annotated[Count | None, Field(alias="scopeProgress")] = None
    return_at: Annotated[AwareDatetime | None, Field(alias="returnAt")] = None
    """When a waiting scope goes on."""
    held_exam: Annotated[GoalSummary | None, Field(alias="heldExam")] = None
    """Set if what opens at `returnAt` is an exam that a class holds back."""
    decks: list[Deck]
    round: Deck | None = None
    today: Today | None = None
    """Once personalization is complete."""


class ExportedAgenda(WireModel):
    """What is planned or under way in one curriculum."""

    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    detour: ExportedDetour | None = None
    deadlines: list[ExportedDeadline]
    """No two are for the same goals."""


class ExportedAgendaV3(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    detour: ExportedDetour | None = None
    deadlines: list[ExportedDeadline]
    """No two are for the same goals."""
    rehearsal: ExportedPlacement | None = None
    """It makes the detour, a check or a review, one step of a rehearsal."""
    reviews: ExportedDaysReviews | None = None
    is_put_aside: Annotated[bool | None, Field(alias="isPutAside")] = None


class Memberships(WireModel):
    lost_seats: Annotated[list[LostSeat], Field(alias="lostSeats")]
    classes: list[Membership]
    disclosure: Disclosure


class LearnerExportV2(WireModel):
    """What is stored about a learner, in every curriculum, also for goals that have left the files. Closed, because it is a request too. A new field takes a new `formatVersion`."""

    format: Literal["skillpilot-learner"]
    format_version: Annotated[Literal["2"], Field(alias="formatVersion")]
    exported_at: Annotated[AwareDatetime | None, Field(alias="exportedAt")] = None
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""
    curriculum_id: Annotated[str | None, Field(alias="curriculumId")] = None
    active_goal_id: Annotated[str | None, Field(alias="activeGoalId")] = None
    enrollments: list[ExportedEnrollmentV2]
    masteries: list[ExportedMasteryV2]
    cards: list[ExportedCardV2]
    review_logs: Annotated[list[ExportedReviewLog], Field(alias="reviewLogs")]
    attempts: list[ExportedAttempt]
    """In the order in which they were saved."""
    agendas: list[ExportedAgenda]


class LearnerExportV3(WireModel):
    """Format 2, the exams that were opened or handed in, the coach's notes, exercises, and more of each agenda."""

    format: Literal["skillpilot-learner"]
    format_version: Annotated[Literal["3"], Field(alias="formatVersion")]
    exported_at: Annotated[AwareDatetime | None, Field(alias="exportedAt")] = None
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""
    curriculum_id: Annotated[str | None, Field(alias="curriculumId")] = None
    active_goal_id: Annotated[str | None, Field(alias="activeGoalId")] = None
    enrollments: list[ExportedEnrollmentV2]
    masteries: list[ExportedMasteryV3]
    cards: list[ExportedCardV2]
    review_logs: Annotated[list[ExportedReviewLog], Field(alias="reviewLogs")]
    attempts: list[ExportedAttemptV3]
    """In the order in which they were saved."""
    agendas: list[ExportedAgendaV3]
    opened_exams: Annotated[list[ExportedOpenedExam], Field(alias="openedExams")]
    hand_ins: Annotated[list[ExportedHandIn] | None, Field(alias="handIns")] = None
    """In the order in which they were handed in. At most 200 have an answer."""
    own_courses: Annotated[list[ExportedCourse] | None, Field(alias="ownCourses")] = None
    notes: list[ExportedNote] | None = None
    exercises: list[ExportedExercise] | None = None


class LearnerImport(WireModel):
    """An export in any format. A file has only the fields of its format."""

    format: Literal["skillpilot-learner"]
    format_version: Annotated[Literal["1", "2", "3"], Field(alias="formatVersion")]
    exported_at: Annotated[AwareDatetime | None, Field(alias="exportedAt")] = None
    """Exported in UTC, in the years 1000 to 8999. From 2000 to 2999 any offset is read."""
    curriculum_id: Annotated[str | None, Field(alias="curriculumId")] = None
    active_goal_id: Annotated[str | None, Field(alias="activeGoalId")] = None
    enrollments: list[ExportedEnrollmentV2]
    masteries: list[ExportedMasteryV3]
    cards: list[ExportedCardV2]
    review_logs: Annotated[list[ExportedReviewLog], Field(alias="reviewLogs")]
    attempts: list[ExportedAttemptV3] | None = None
    """In the order in which they were saved."""
    agendas: list[ExportedAgendaV3] | None = None
    opened_exams: Annotated[list[ExportedOpenedExam] | None, Field(alias="openedExams")] = None
    hand_ins: Annotated[list[ExportedHandIn] | None, Field(alias="handIns")] = None
    """In the order in which they were handed in. At most 200 have an answer."""
    own_courses: Annotated[list[ExportedCourse] | None, Field(alias="ownCourses")] = None
    notes: list[ExportedNote] | None = None
    exercises: list[ExportedExercise] | None = None
