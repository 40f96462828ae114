import itertools
import re

import pytest

from codegen.sources import objects
from skillpilot.coach.texts.wording import gpt_wording
from tests.support.exports import URL, Export

LONGEST_URL = "https://" + ".".join(["a" * 63] * 3 + ["a" * 61]) + ":65535"
KEYWORDS = {
    "visible_session_protocol": ["relayFooter", "selectionReference", "getVisibleState"],
    "start_code_protocol": ["redeemStartCode", "assistantMessage", "start_code_used"],
    "state_personalization_and_progress": ["Personali"],
    "coaching_and_mastery": ["ransfer"],
    "deep_linking_and_resources": ["cockpitUrl"],
    "verified_recall": ["ready", "waiting", "complete"],
    "exam_proctor": ["passingPoints"],
    "errors_and_restart": ["401", "409", "410", "chat_session_expired"],
}
LANGUAGES = ["de", "en"]


class Gpt(Export):
    def __init__(self, folder, language, variant="visible-session", **settings):
        flags = ["--legacy"] if variant == "legacy" else []
        super().__init__(folder, "gpt", "--lang", language, *flags, **settings)
        self.language, self.variant = language, variant
        self.manifest = self.json(f"gpt-bundle.{language}.json")
        self.instructions = self.files[self.manifest["instructions"]]
        self.document = self.json(self.manifest["action"]["schema"])
        self.operations = self.manifest["action"]["operationIds"]


@pytest.fixture(params=itertools.product(LANGUAGES, ["visible-session", "legacy"]), ids="-".join)
def gpt(request, tmp_path):
    return Gpt(tmp_path, *request.param)


def test_the_manifest_lists_exactly_the_bundle(gpt):
    manifest, action = gpt.manifest, gpt.manifest["action"]
    assert (manifest["variant"], manifest["locale"]) == (gpt.variant, gpt.language)
    assert len(set(manifest["knowledge"])) == 7
    assert set(gpt.files) == {
        *(manifest["instructions"], *manifest["knowledge"], action["schema"]),
        *("gpt_setup_guide.md", f"gpt-bundle.{gpt.language}.json"),
    }
    paths = gpt.document["paths"]
    assert gpt.operations == [o["operationId"] for item in paths.values() for o in item.values()]
    assert action["pathPrefix"].startswith(f"/api/ai/{gpt.language}")
    assert all(path.startswith(action["pathPrefix"] + "/") for path in paths)


def test_the_document_is_the_one_that_the_server_publishes(gpt, server):
    path = "legacy/openapi.json" if gpt.variant == "legacy" else "openapi.json"
    published = server.http.get(f"/api/ai/{gpt.language}/{path}").json()
    assert gpt.document == published | {"servers": [{"url": URL}]}


def test_the_instructions_fit_with_the_longest_host_name(gpt, tmp_path):
    longest = Gpt(tmp_path, gpt.language, gpt.variant, out="long", public_base_url=LONGEST_URL)
    assert LONGEST_URL in longest.instructions and len(longest.instructions.encode()) <= 7900


def test_instructions_over_the_limit_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("skillpilot.cli.bundles.gpt.MAX_INSTRUCTION_BYTES", 1000)
    done = Export(tmp_path, "gpt", "--lang", "de")
    assert "SKILLPILOT_PUBLIC_BASE_URL" in done.failure and not done.out.exists()


def test_instructions_and_guide_name_every_operation_and_file(gpt):
    guide = gpt.files["gpt_setup_guide.md"]
    named = [*gpt.operations, *gpt.files.keys() - {"gpt_setup_guide.md"}]
    assert [name for name in named if f"`{name}`" not in guide] == []
    assert [name for name in gpt.operations if f"`{name}`" not in gpt.instructions] == []


def test_each_knowledge_document_is_named_and_covers_its_topic(gpt):
    for path in gpt.manifest["knowledge"]:
        topic = path.removeprefix("knowledge_docs/").removesuffix(".md")
        assert topic in gpt.instructions
        assert [word for word in KEYWORDS[topic] if word not in gpt.files[path]] == []


def test_every_operation_and_field_named_belongs_to_this_variant(gpt):
    known = {*gpt.operations, "chatSessionToken"}
    known |= {name for node in objects(gpt.document) for name in node.get("properties", ())}
    prose = "\n".join(text for path, text in gpt.files.items() if path.endswith(".md"))
    assert set(re.findall(r"\b[a-z]+[A-Z]\w+", prose)) - known == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_visible_instructions_use_the_servers_own_words(tmp_path, language):
    gpt, wording = Gpt(tmp_path, language), gpt_wording(language)
    needed = [
        wording("gpt", "footer", token="").strip(),
        *(wording("option", key) for key in ("complete_group", "skip_group")),
        *("relayFooter", "selectionReference", "choiceNumbers", "requiredAction", "passingPoints"),
        *{"de": ("Auswahlcode:", "Karten-ID:"), "en": ("Selection code:", "Card ID:")}[language],
    ]
    assert len(gpt.operations) == 9
    assert [words for words in needed if words not in gpt.instructions] == []
    assert not re.search("(?i)redeem|uuid", "\n".join(gpt.files.values()))


@pytest.mark.parametrize("variant", ["visible-session", "legacy"])
def test_both_languages_name_the_same_operations_and_fields(tmp_path, variant):
    def names(language):
        files = Gpt(tmp_path, language, variant, out=language).files
        return {
            path: set(re.findall(r"`([a-z][\w.]*)`", text))
            for path, text in files.items()
            if path.endswith(".md")
        }

    assert names("de") == names("en")


def test_a_ready_deployment_gets_no_warning_and_its_gpt_in_the_manifest(tmp_path):
    urls = {f"gpt_url_{each}": f"https://chatgpt.com/g/g-1a{each}-coach" for each in LANGUAGES}
    gpt = Gpt(tmp_path, "de", coach_variant="visible-session", **urls)
    assert gpt.stderr == ""
    assert gpt.manifest["existingGpt"] == {"id": "g-1ade", "url": urls["gpt_url_de"]}


def test_whatever_keeps_the_gpt_from_working_is_named(tmp_path):
    lacking = {"action_api_key": "", "privacy_url": "", "public_base_url": f"{URL}:8443"}
    gpt = Gpt(tmp_path, "en", "legacy", **lacking)
    for part in ("ACTION_API_KEY", "PRIVACY_URL", "port 443", "COACH_VARIANT=legacy"):
        assert part in gpt.stderr
    assert gpt.manifest["existingGpt"] is None


def test_an_unknown_language_is_refused(tmp_path):
    done = Export(tmp_path, "gpt", "--lang", "fr")
    assert (done.failure, "de or en" in done.stderr, done.out.exists()) == (2, True, False)
