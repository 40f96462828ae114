import pytest

from tests.fuzz.budget import EXAMPLES, explore
from tests.fuzz.fuzzer import Fuzzer
from tests.fuzz.learners import Learner
from tests.fuzz.recipes import RECIPES
from tests.fuzz.sequences import fuzz_sequences
from tests.fuzz.targets import DOCUMENTS, TARGETS
from tests.fuzz.tools import Tool
from tests.support.cockpit import Cockpit
from tests.support.learner_exports import consistent


@pytest.mark.parametrize("label", TARGETS)
def test_it_keeps_its_contract_and_can_succeed(stage, label):
    fuzzer = Fuzzer(stage, target := TARGETS[label])
    fuzzer.run()
    if isinstance(target, Tool):
        assert fuzzer.reached >= target.inputs.fields


@pytest.mark.parametrize("name", DOCUMENTS)
def test_calls_in_any_order_keep_the_contract(stage, name):
    assert fuzz_sequences(stage, name, DOCUMENTS[name], EXAMPLES) > 0


def test_one_learner_can_use_all_surfaces_in_any_order(stage):
    assert fuzz_sequences(stage, "all", list(TARGETS.values()), max(2, EXAMPLES // 4)) > 0


def test_whatever_was_imported_can_be_read_and_practised(stage):
    target = TARGETS["cockpit-v2:importLearner"]
    card = {"landscapeId": "demo-math", "goalId": "math-cards", "cardId": "power"}
    setup = stage.scenes["recall"].export

    def attempt(case):
        # The drawn dates and numbers, on ids that the server will look at.
        case.query = {}  # The learner takes the course of the file.
        case.body |= consistent(case.body | {"formatVersion": "3"})
        case.body = setup | {
            "formatVersion": "3",
            "attempts": [
                each | {"landscapeId": "demo-math", "goalId": "math-exam"}
                for each in case.body.get("attempts", [])
            ],
            "handIns": [
                each | {"landscapeId": "demo-math", "goalId": "math-exam"}
                for each in case.body.get("handIns", [])
            ],
            "masteries": [
                m | {"landscapeId": "demo-math", "goalId": "math-zeros"}
                for m in case.body["masteries"]
            ],
            "cards": [each | card for each in case.body["cards"]],
            "reviewLogs": [each | card for each in case.body["reviewLogs"]],
        }
        learner = Learner(stage, "new")
        succeeded, body = target.send(case, learner)
        assert succeeded, body
        for path in ("", "areas", "history", "goal?goalId=math-zeros", "round?goalId=math-cards"):
            learner.get(path)
        learner.get("exam?goalId=math-exam"), learner.get("exam-answers")
        Cockpit(stage.server, learner.id).rate("math-cards", "power", "good")
        stage.call("POST", "/api/ui/me/import", Learner(stage, "new").id, learner.get("export/v3"))

    explore("imported", target.inputs.valid, attempt)


def test_what_is_issued_is_noted_for_the_search_for_leaks(stage):
    learner = Learner(stage, "new")
    sessions = {learner.chat_token, learner.mcp_session("claude", "de")}
    tokens = map(stage.access_token, stage.server.deployment.hosts)
    issued = {learner.id, learner.start_code(), *sessions, *tokens}
    assert issued <= stage.secrets


def test_every_recipe_is_for_an_operation_or_tool_that_exists():
    assert RECIPES.keys() <= {target.name for target in TARGETS.values()}


def test_a_local_chat_leaves_its_curriculum_once_it_is_told_of_none(stage):
    """Or it would stay in that of a learner who has since deleted everything."""
    focus = {"name": "set_skillpilot_scope", "arguments": {"goalIds": ["math"]}}
    stage.mirror.become(Learner(stage, "choosing"))
    stage.mirror.become(Learner(stage, "new"))
    before = stage.mirror.cockpit.export()
    goals = {"name": "get_skillpilot_navigation", "arguments": {"target": "personalization"}}
    assert "demo" not in str(stage.mirror.request("tools/call", goals))
    assert stage.mirror.request("tools/call", focus)["result"].get("isError")
    assert stage.mirror.cockpit.export() == before
