"""A model's side of an MCP chat. Every result is held against its output schema."""

from tests.support.contracts import check_tool_result

TOOLS = {
    "context": "get_skillpilot_context",
    "navigation": "get_skillpilot_navigation",
    "curriculum": "set_skillpilot_curriculum",
    "personalization": "set_skillpilot_personalization",
    "scope": "set_skillpilot_scope",
    "activate": "set_skillpilot_active_goal",
    "mastery": "set_skillpilot_mastery",
    "recall": "start_skillpilot_verified_recall",
    "answer": "get_skillpilot_verified_recall_answer",
    "result": "record_skillpilot_verified_recall_result",
    "evaluation": "get_skillpilot_exam_evaluation",
}


class Chat:
    def __init__(self, send, session):
        """`send` takes a tool's name and arguments, and returns the result as on the wire."""
        self.send = send
        self.session = session
        self.results = []

    def raw(self, short_name, /, **arguments):
        tool = TOOLS[short_name]
        session = {} if self.session is None else {"learningSessionId": self.session}
        result = self.send(tool, session | arguments)
        self.results.append((tool, result))
        if result.get("isError"):
            assert "structuredContent" not in result
            assert result["content"][0]["text"].startswith(error_of(result)["code"] + ": ")
        else:
            check_tool_result(tool, result["structuredContent"])
        return result

    def call(self, short_name, /, **arguments):
        result = self.raw(short_name, **arguments)
        assert not result.get("isError"), result["content"]
        return result["structuredContent"]

    def refused(self, code, short_name, /, **arguments):
        """Expects this error, and returns its text."""
        result = self.raw(short_name, **arguments)
        assert result.get("isError"), f"{short_name} was accepted"
        assert error_of(result)["code"] == code, result["content"]
        return result["content"][0]["text"]

    def context(self):
        return self.call("context")

    def options(self, target):
        return self.call("navigation", target=target)["options"]

    def choose(self, *wishes):
        """Answers setup questions, each by the end of an option's label or by its action."""
        for wish in wishes:
            option = pick(self.context()["options"], wish)
            context = self.call("personalization", optionId=option["id"])
        return context

    def master(self, *goal_ids):
        for goal_id in goal_ids:
            self.call("activate", goalId=goal_id)
            context = self.call("mastery", goalId=goal_id)["context"]
        return context

    def set_up_demo(self):
        """Basic-course mathematics in the demo curriculum, taking the first options."""
        context = self.call("curriculum", curriculumId="demo")
        while context["requiredAction"] == "setPersonalization":
            ending = [each for each in context["options"] if "action" in each]
            context = self.call("personalization", optionId=(ending or context["options"])[0]["id"])
        return self.call("scope", goalIds=["math"])


BEFORE_DEMO_EXAM = [
    "math-derivative",
    "math-zeros",
    "math-power-rule",
    "math-tangent-line",
    "math-monotonicity",
    "math-extrema",
]


def pick(options, wish):
    [option] = [o for o in options if o["label"].endswith(wish) or o.get("action") == wish]
    return option


def error_of(result):
    return result["_meta"]["skillpilot/error"]


def frontier_of(context):
    """The goals on offer. A write lists them only as options, if they are to be chosen."""
    options = [each["id"] for each in context["options"] if each["kind"] == "goal"]
    return [each["goalId"] for each in context["frontier"]] or options


def state_of(context):
    """What a read and a write agree on. A write leaves out what the chat has, and repetition."""
    lean = {"policies", "instruction", "frontier", "resources", "goalVisualization"}
    return {key: value for key, value in context.items() if key not in lean} | {
        "options": [(each["id"], each["label"]) for each in context["options"]],
        "frontierOmitted": context["frontierOmitted"] + len(context["frontier"]),
    }
