# Generated from contracts/ by `python -m codegen generate`. Do not edit.

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import AwareDatetime, Field
from typing_extensions import TypeAliasType

from skillpilot_generated.wire import WireModel


class Problem(WireModel):
    error: str
    """A stable code."""
    message: str
    """What went wrong and what to do."""
    reference: str | None = None
    """Finds the failure in the operator's log."""


class CurriculumSummary(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]
    title: str
    description: str | None = None


class NewLearner(WireModel):
    skillpilot_id: Annotated[str, Field(alias="skillpilotId")]


class CurriculumChoice(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]


class ChosenCurriculum(WireModel):
    curriculum_id: Annotated[str, Field(alias="curriculumId")]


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


class GptStartRequest(WireModel):
    language: str | None = None
    """English if it starts with `en`, else German."""
    client: str | None = None
    """Names the calling program. Not stored."""
    selected_curriculum: Annotated[str | None, Field(alias="selectedCurriculum")] = None
    """A curriculum to switch to first."""
    prompt_context: Annotated[str | None, Field(alias="promptContext")] = None
    """Added to the message, without any ID, token or start code, and cut to 2,000 characters. Not stored."""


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


class CurriculumList(WireModel):
    curricula: list[CurriculumSummary]


LaunchIntent = TypeAliasType("LaunchIntent", CurrentUnitIntent | RecallIntent | ExamIntent)
"""What the chat starts with. By default, wherever the learner left off."""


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
    launch_intent: Annotated[LaunchIntent | None, Field(alias="launchIntent")] = None
