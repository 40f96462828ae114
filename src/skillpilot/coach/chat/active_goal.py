"""What a chat is told about the active goal."""

from urllib.parse import quote, urlencode

from skillpilot.coach.chat import exams, views
from skillpilot.coach.chat.options import Options
from skillpilot.coach.texts.markup import cut, one_line, with_chat_math, without_images
from skillpilot.curriculum.model import Exam, Goal, Resource
from skillpilot.learning.standing import Standing

_ALT_TEXT_LENGTH = 1000
_NEAREST_TOPICS = 8
_TEXT_LENGTH = 8000


def describe_active_goal(
    standing: Standing, goal: Goal, options: Options, base_url: str
) -> views.ActiveGoal:
    language = options.wording.language
    cockpit_url = f"{base_url}/?{urlencode({'l': standing.curriculum.id, 'goal': goal.id})}"
    picture = _picture(goal, options, base_url)
    resources = [_resource(each, language, base_url) for each in goal.resources]
    if goal.picture and picture:
        # A chat cannot be relied on to load an image, so the link leads to the cockpit.
        title = goal.picture.title(language)
        link = (goal.picture.type, title, cockpit_url, "cockpit", "SkillPilot", picture.alt_text)
        resources.insert(0, views.ResourceView(*link, requires_cockpit=True))
    topics = standing.course.topics_above(goal.id)[-_NEAREST_TOPICS:]
    notes = goal.teaching_notes
    return views.ActiveGoal(
        id=goal.id,
        title=goal.title(language),
        description=cut(goal.description(language), _TEXT_LENGTH),
        kind=goal.kind,
        parent_topics=[topic.title(language) for topic in topics],
        cockpit_url=cockpit_url,
        exam=_task(goal.exam, language, exams.state_of(standing, goal.id)) if goal.exam else None,
        resources=resources,
        picture=picture,
        teaching_notes=cut(with_chat_math(notes(language)), _TEXT_LENGTH) if notes else None,
    )


def _task(exam: Exam, language: str, hand_in: views.HandInState | None) -> views.ExamTask:
    task, has_image = without_images(exam.task(language))
    return views.ExamTask(with_chat_math(task), exam.max_points, has_image, hand_in)


def _picture(goal: Goal, options: Options, base_url: str) -> views.Picture | None:
    if goal.picture is None:
        return None
    wording = options.wording
    alt_text = goal.picture.alt_text(wording.language) or wording(
        "format", "alt_text", goal=goal.title(wording.language)
    )
    return views.Picture(
        url=_absolute(goal.picture.url, base_url),
        alt_text=one_line(alt_text, _ALT_TEXT_LENGTH),
        caption=options.brief(goal.description),
    )


def _resource(resource: Resource, language: str, base_url: str) -> views.ResourceView:
    return views.ResourceView(
        type=resource.type,
        title=resource.title(language),
        url=_absolute(resource.url, base_url),
        resource_type=resource.resource_type,
        provider=resource.provider,
        alt_text=resource.alt_text(language) or None,
    )


def _absolute(url: str, base_url: str) -> str:
    if url.startswith("/"):
        return base_url + quote(url)
    return quote(url, safe="%/:?#[]@!$&'()*+,;=")
