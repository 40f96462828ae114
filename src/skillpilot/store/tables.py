"""The tables. Every change here needs a migration, and a test checks that the two agree."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, Index, Table, false
from sqlmodel import Field, SQLModel

SQLModel.metadata.naming_convention = {
    "ix": "ix_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "pk": "pk_%(table_name)s",
}


def part_of(owner: str, **options: Any) -> Any:
    """A foreign key to the table `owner`. The row is deleted with its owner."""
    return Field(foreign_key=f"{owner}.key", ondelete="CASCADE", **options)


def _imported() -> Any:
    """Marks what the learner brought along, as opposed to what this server saw happen."""
    return Field(default=False, sa_column_kwargs={"server_default": false()})


class Learner(SQLModel, table=True):
    # Caches know a learner by key, so a deleted learner's key is never given out again.
    __table_args__ = ({"sqlite_autoincrement": True},)

    key: int | None = Field(default=None, primary_key=True)
    id_hash: str = Field(unique=True)
    version: int
    """Every write raises it, which is also how a write takes the learner's lock."""
    curriculum_id: str | None
    """The one chosen last, in which a new chat starts."""
    created_at: datetime
    zone: str | None
    """Their time zone in the form that `learning.zones` reads, or None until it is known."""
    last_rating: str | None
    """The last card rating, as JSON text. The card's row says whether it can still be undone."""
    seen_on: date | None
    """The last day of any use, where idle learners are deleted. A write clears it until the next
    round notes the day, so no crash can hide that write."""
    seen_version: int | None
    active_goal_id: str | None
    """These two are unused. The previous release needs them to start."""


class ReplacedId(SQLModel, table=True):
    """An ID that opens nothing any more. Its hash only lets a refusal say why."""

    __tablename__ = "replaced_id"

    key: int | None = Field(default=None, primary_key=True)
    learner_key: int = part_of("learner", index=True)
    id_hash: str = Field(index=True)


class WatchedDay(SQLModel, table=True):
    """A day on which the server noted who came. Only such days count as idle."""

    __tablename__ = "watched_day"

    day: date = Field(primary_key=True)


class Enrollment(SQLModel, table=True):
    learner_key: int = part_of("learner", primary_key=True)
    curriculum_id: str = Field(primary_key=True)
    answers: list[dict[str, Any]] = Field(sa_type=JSON)
    scope: list[str] = Field(sa_type=JSON)
    active_goal_id: str | None


class Mastery(SQLModel, table=True):
    __table_args__ = ({"sqlite_with_rowid": False},)

    learner_key: int = part_of("learner", primary_key=True)
    landscape_id: str = Field(primary_key=True)
    was_unique: bool = Field(primary_key=True)
    """Whether only this landscape had the goal's id (rule 6). It is in the key to spare a sort."""
    goal_id: str = Field(primary_key=True)
    mastered_at: datetime
    imported: bool = _imported()
    assumed_by: str | None
    """The source of an assumed mastery, or None if the goal was shown."""
    stability: float | None
    difficulty: float | None
    reviewed_on: str | None
    due_on: str | None
    """Both dates are ISO text, so that a query can concatenate one with the goal's id."""
    checked_at: datetime | None
    """With `imported`, it was checked elsewhere, and counts as shown only."""


class Attempt(SQLModel, table=True):
    key: int | None = Field(default=None, primary_key=True)
    learner_key: int = part_of("learner", index=True)
    landscape_id: str
    goal_id: str
    was_unique: bool
    day: date
    purpose: str
    passed: bool
    points: float | None
    max_points: float | None
    """Only an exam has one."""
    imported: bool = _imported()
    opened_before: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    attempt_id: str | None
    receipt_at: datetime | None
    """With `imported`, it is only a file's word, and no receipt."""
    is_sealed: bool = Field(default=False, sa_column_kwargs={"server_default": false()})


class Sitting(SQLModel, table=True):
    """The first sitting of an exam that the learner has opened. Without times, it is over."""

    learner_key: int = part_of("learner", primary_key=True)
    landscape_id: str = Field(primary_key=True)
    goal_id: str = Field(primary_key=True)
    was_unique: bool
    ends_at: datetime | None
    awaits_chat_until: datetime | None
    opened_at: datetime | None


class HandIn(SQLModel, table=True):
    """An exam that was handed in. No teacher's query reads its answer."""

    __tablename__ = "hand_in"

    key: int | None = Field(default=None, primary_key=True)
    learner_key: int = part_of("learner", index=True)
    attempt_id: str
    landscape_id: str
    goal_id: str
    was_unique: bool
    handed_in_at: datetime
    max_points: float
    is_on_paper: bool
    opened_before: bool
    is_sealed: bool
    is_waiting: bool
    answer: str | None
    """It is never changed, only deleted."""
    imported: bool = _imported()


class Agenda(SQLModel, table=True):
    """A learner's detour, deadlines and reviews of the day in one curriculum, as JSON text."""

    learner_key: int = part_of("learner", primary_key=True)
    curriculum_id: str = Field(primary_key=True)
    detour: str | None
    deadlines: str | None
    reviews: str | None
    is_put_aside: bool = Field(default=False, sa_column_kwargs={"server_default": false()})


class Note(SQLModel, table=True):
    """What the coach wrote on what was hard about a goal. No teacher's query reads it."""

    learner_key: int = part_of("learner", primary_key=True)
    landscape_id: str = Field(primary_key=True)
    goal_id: str = Field(primary_key=True)
    was_unique: bool
    text: str


class ExerciseTry(SQLModel, table=True):
    """The columns are those of `learning.exercises.tries.Try`, with the replies as JSON text."""

    __tablename__ = "exercise_try"

    learner_key: int = part_of("learner", primary_key=True)
    goal_id: str = Field(primary_key=True)
    landscape_id: str = Field(primary_key=True)
    exercise_id: str = Field(primary_key=True)
    was_unique: bool
    day: date | None
    begun_at: datetime | None
    stage: str | None
    hints: int
    was_right: bool
    run: str | None
    is_solved: bool
    asked: int
    misses: int
    missed_at: datetime | None
    typed: str | None
    is_flagged: bool
    replies: str | None
    imported: bool = _imported()


class Card(SQLModel, table=True):
    learner_key: int = part_of("learner", primary_key=True)
    landscape_id: str = Field(primary_key=True)
    goal_id: str = Field(primary_key=True)
    card_id: str = Field(primary_key=True)
    was_unique: bool
    verified_at: datetime | None
    blocked_until: datetime | None
    phase: int
    step: int | None
    stability: float
    difficulty: float
    due_at: datetime
    reviewed_at: datetime
    imported: bool = _imported()
    first_reviewed_at: datetime | None


class Review(SQLModel, table=True):
    key: int | None = Field(default=None, primary_key=True)
    learner_key: int = part_of("learner", index=True)
    landscape_id: str
    goal_id: str
    card_id: str
    rating: int
    verified: bool
    reviewed_at: datetime
    imported: bool = _imported()


class LearningSession(SQLModel, table=True):
    __tablename__ = "learning_session"

    key: int | None = Field(default=None, primary_key=True)
    token_hash: str = Field(unique=True)
    learner_key: int = part_of("learner", index=True)
    provider: str
    language: str
    curriculum_id: str | None
    """The chat's own. It is None until the learner has chosen any."""
    created_at: datetime
    expires_at: datetime = Field(index=True)
    """Revoking a session moves this into the past."""
    grant_hash: str | None
    """At the open endpoint, the `code_hash` of the grant that used it first.

    It is no foreign key: the session must stay bound when that grant is deleted, and a deleted
    grant's key may be given out again.
    """
    app_id: str | None
    goal_id: str | None
    """The app that the chat was started for and its first goal, which tell it from others."""


class StartCode(SQLModel, table=True):
    __tablename__ = "start_code"

    code_hash: str = Field(primary_key=True)
    learner_key: int = part_of("learner", index=True)
    curriculum_id: str | None
    expires_at: datetime
    redeemed_at: datetime | None


class OAuthClient(SQLModel, table=True):
    """An app that has registered itself at the open endpoint."""

    __tablename__ = "oauth_client"
    __table_args__ = (Index("ix_oauth_client_is_used", "is_used", "expires_at"),)

    client_id: str = Field(primary_key=True)
    name: str
    redirect_uris: list[str] = Field(sa_type=JSON)
    secret_hash: str | None
    registration_token_hash: str = Field(unique=True)
    is_used: bool
    """Whether it has ever been given a token."""
    expires_at: datetime


class OAuthGrant(SQLModel, table=True):
    """One consent: its code, and the family of all tokens that descend from it."""

    __tablename__ = "oauth_grant"

    key: int | None = Field(default=None, primary_key=True)
    provider: str
    client_id: str
    resource: str
    scope: str
    redirect_uri: str
    code_hash: str = Field(unique=True)
    code_challenge: str
    code_expires_at: datetime
    code_used_at: datetime | None
    revoked_at: datetime | None


class OAuthToken(SQLModel, table=True):
    __tablename__ = "oauth_token"

    access_hash: str = Field(primary_key=True)
    refresh_hash: str = Field(unique=True)
    grant_key: int = part_of("oauth_grant", index=True)
    scope: str
    access_expires_at: datetime
    refresh_expires_at: datetime = Field(index=True)
    first_refreshed_at: datetime | None


def table_of(model: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(model.__tablename__)]


# Queries use Core, which costs a sixth of the ORM's time.
learner = table_of(Learner)
replaced_id = table_of(ReplacedId)
watched_day = table_of(WatchedDay)
enrollment = table_of(Enrollment)
mastery = table_of(Mastery)
attempt = table_of(Attempt)
sitting = table_of(Sitting)
hand_in = table_of(HandIn)
agenda = table_of(Agenda)
note = table_of(Note)
exercise_try = table_of(ExerciseTry)
card = table_of(Card)
review = table_of(Review)
learning_session = table_of(LearningSession)
start_code = table_of(StartCode)
oauth_client = table_of(OAuthClient)
oauth_grant = table_of(OAuthGrant)
oauth_token = table_of(OAuthToken)
