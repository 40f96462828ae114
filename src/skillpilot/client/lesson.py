"""A lesson that takes only what the tools offer, and so runs on any curriculum."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from skillpilot.client.connection import CallFailed, Chat
from skillpilot_generated.wire import Json

Narrate = Callable[..., None]
"""It is called with the name of each event, and with the event's facts as keywords."""

_SETUP_TOOLS = {
    "curriculum": ("set_skillpilot_curriculum", "curriculumId"),
    "personalization": ("set_skillpilot_personalization", "optionId"),
}
_MAX_SETUP_STEPS = 200


@dataclass
class Script:
    """Plays the model's part in a chat, and tells what happens."""

    chat: Chat
    narrate: Narrate

    async def _call(self, tool: str, **arguments: Any) -> Json:
        result = await self.chat.call(tool, **arguments)
        self.narrate("call", tool=tool)
        return result


@dataclass
class Lesson(Script):
    context: Json = field(default_factory=dict)
    kinds_done: list[str] = field(default_factory=list)

    async def set_up(self) -> None:
        """Takes the first option at each step, and ends a question as soon as it may."""
        self.context = await self._call("get_skillpilot_context")
        for _ in range(_MAX_SETUP_STEPS):
            options, has_scope = self.context["options"], "scope" in self.context["progress"]
            if has_scope or not options or options[0].get("action") == "REOPEN_GROUP":
                break
            ending = [each for each in options if each.get("action") == "COMPLETE_GROUP"]
            await self._choose((ending or options)[0])
        self.narrate("settled", text=self.context["orientation"].get("establishedContext", ""))

    async def learn(self, most_goals: int) -> None:
        """Goes on until a goal, a recall and an exam have each been done, or cannot be."""
        while len(self.kinds_done) < most_goals and len(set(self.kinds_done)) < 3:
            frontier = self._on_offer()
            if not frontier:
                break
            new_kinds = [each for each in frontier if each["nodeKind"] not in self.kinds_done]
            await self._work_on((new_kinds or frontier)[0])
        progress = self.context["progress"]
        self.narrate("progress", mastered=progress["masteredAtomic"], total=progress["totalAtomic"])

    async def visit_one_of(self, goal_ids: Iterable[str]) -> None:
        """Works on the first of these goals that the learner's course shows.

        The goal is made the scope, so that no prerequisite locks it.
        """
        for goal_id in goal_ids:
            try:
                self.context = await self.chat.call("set_skillpilot_scope", goalIds=[goal_id])
            except CallFailed:  # The learner's answers hide it.
                continue
            for goal in self._on_offer():
                self.narrate("wish", wish="later", title=goal["title"])
                self.narrate("call", tool="set_skillpilot_scope")
                self.narrate("reply", reply="later")
                await self._work_on(goal)
                return

    def _on_offer(self) -> list[Json]:
        """A read lists the goals in its frontier, and a write only as its options."""
        return self.context["frontier"] or [
            {"goalId": e["id"], "title": e["label"], "nodeKind": e.get("nodeKind", "tutor")}
            for e in self.context["options"]
            if e["kind"] == "goal"
        ]

    async def _choose(self, option: Json) -> None:
        question = self.context.get("decision", {}).get("groupLabel")
        labels = [each["label"] for each in self.context["options"]]
        self.narrate(
            "choice", kind=option["kind"], question=question, labels=labels, label=option["label"]
        )
        if option["kind"] == "scope":
            self.context = await self._call("set_skillpilot_scope", goalIds=[option["id"]])
        else:
            tool, argument = _SETUP_TOOLS[option["kind"]]
            self.context = await self._call(tool, **{argument: option["id"]})

    async def _work_on(self, goal: Json) -> None:
        goal_id, kind = goal["goalId"], goal["nodeKind"]
        self.narrate("goal", kind=kind, title=goal["title"], is_repeat=kind in self.kinds_done)
        self.context = await self._call("set_skillpilot_active_goal", goalId=goal_id)
        if kind == "memory":
            await self._recall(goal_id)
        else:
            await (self._sit_exam(goal_id) if kind == "exam" else self._be_taught(goal_id))
        self.kinds_done.append(kind)
        self.narrate("mastered", title=goal["title"])

    async def _be_taught(self, goal_id: str) -> None:
        self.narrate("teaching", description=self.context["activeGoal"].get("description", ""))
        await self._save(goalId=goal_id)

    async def _recall(self, goal_id: str) -> None:
        while "activeGoal" in self.context:
            batch = await self._call(
                "start_skillpilot_verified_recall", goalId=goal_id, batchSize=10
            )
            await self._pass_cards(goal_id, batch)

    async def _pass_cards(self, goal_id: str, batch: Json) -> None:
        first, *more = (card["cardId"] for card in batch["cards"])
        ids = {"goalId": goal_id, "cardId": first}
        tool = "get_skillpilot_verified_recall_answer"
        answer = await self.chat.call(tool, **ids, moreCardIds=more)
        answers = [each["expectedAnswer"] for each in (answer, *answer.get("more", []))]
        self.narrate("cards", prompts=[card["prompt"] for card in batch["cards"]], answers=answers)
        self.narrate("call", tool=tool)
        passed = [{"cardId": id_, "passed": True} for id_ in more]
        result = await self._call(
            "record_skillpilot_verified_recall_result", **ids, passed=True, moreResults=passed
        )
        self.context = result["context"]

    async def _sit_exam(self, goal_id: str) -> None:
        self.narrate("exam", task=self.context["activeGoal"]["exam"]["taskContent"])
        evaluation = await self._call("get_skillpilot_exam_evaluation", goalId=goal_id)
        self.narrate("graded", scoring=evaluation["scoring"])
        await self._save(goalId=goal_id, points=evaluation["scoring"]["maxPoints"])

    async def _save(self, **arguments: Any) -> None:
        self.context = (await self._call("set_skillpilot_mastery", **arguments))["context"]
