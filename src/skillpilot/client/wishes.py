"""What a learner asks of a coach that remembers, as far as the curriculum allows."""

from calendar import FRIDAY
from datetime import date, timedelta

from skillpilot.client.connection import Chat
from skillpilot.client.lesson import Script
from skillpilot_generated.wire import Json

_LEAST_NOTICE = timedelta(days=3)


class Wishes(Script):
    async def play(self) -> None:
        context = await self.chat.call("get_skillpilot_context")
        if context["requiredAction"] == "setScope":  # The lesson has used its scope up.
            await self.chat.call("set_skillpilot_scope", goalIds=[context["options"][0]["id"]])
        if match := await self._locked_lesson():
            await self._skip_ahead(match)
            await self._name_a_date(match.get("topic", ""))
        await self._stop_half_way()

    async def come_back(self, new_chat: Chat) -> None:
        self.chat = new_chat
        self.narrate("wish", wish="return")
        self.narrate("recap", context=await self._call("get_skillpilot_context"))

    async def _locked_lesson(self) -> Json | None:
        listing = await self.chat.call("get_skillpilot_navigation", target="goal")
        for locked in listing.get("lockedGoals", []):
            for match in await self._search(locked["title"], kind="tutor"):
                if "startWith" in match:
                    return match
        return None

    async def _skip_ahead(self, match: Json) -> None:
        goal_id, title = match["goalId"], match["title"]
        self.narrate("wish", wish="search", title=title)
        self.narrate("call", tool="get_skillpilot_navigation")
        self.narrate("reply", reply="locked", title=title, first=match["startWith"]["title"])
        self.narrate("wish", wish="check")
        await self._call("set_skillpilot_active_goal", goalId=goal_id, purpose="check")
        self.narrate("checking")
        await self._call("set_skillpilot_mastery", goalId=goal_id)
        self.narrate("mastered", title=title)

    async def _name_a_date(self, title: str) -> None:
        for topic in (await self._search(title, kind="topic"))[:1]:
            today = (await self.chat.call("get_skillpilot_context"))["today"]
            due = _friday_from(date.fromisoformat(today) + _LEAST_NOTICE).isoformat()
            self.narrate("wish", wish="deadline", title=topic["title"])
            await self._call("set_skillpilot_scope", goalIds=[topic["goalId"]], dueDate=due)
            plans = (await self._call("get_skillpilot_navigation", target="plan"))["plans"]
            self.narrate("plan", plan=plans[0])

    async def _stop_half_way(self) -> None:
        frontier = (await self.chat.call("get_skillpilot_context"))["frontier"]
        for goal in [each for each in frontier if each["nodeKind"] == "tutor"][:1]:
            self.narrate("goal", kind="tutor", title=goal["title"], is_repeat=False)
            await self._call("set_skillpilot_active_goal", goalId=goal["goalId"])
            self.narrate("struggling")
            await self._call("set_skillpilot_mastery", goalId=goal["goalId"], outcome="not_yet")
            self.narrate("reply", reply="not_yet")

    async def _search(self, words: str, kind: str) -> list[Json]:
        found = await self.chat.call("get_skillpilot_navigation", target="goal", query=words[:200])
        return [each for each in found.get("matches", []) if each["kind"] == kind]


def _friday_from(day: date) -> date:
    return day + timedelta(days=(FRIDAY - day.weekday()) % 7)
