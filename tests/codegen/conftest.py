import pytest
from cachetools import cached

from codegen import models
from tests.codegen.checkouts import DECK, SERVER, Checkout


@pytest.fixture(scope="session", autouse=True)
def _remembered_models():
    """Most copies keep their schemas as they are, and the library takes up to a second for one."""
    remembering = cached({}, key=lambda *schema, **options: repr((schema, options)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(models, "generate", remembering(models.generate))
        yield


@pytest.fixture(scope="session")
def _draft(tmp_path_factory):
    checkout = Checkout.of(tmp_path_factory.mktemp("draft"), DECK)
    checkout.set_version(DECK, "1.0.0")
    checkout.succeed("generate")
    return checkout


@pytest.fixture
def draft(_draft, tmp_path):
    """The smallest contract, the deck format, generated as 1.0.0 and not yet released."""
    return _draft.copy(tmp_path / "draft")


@pytest.fixture(scope="session")
def _released_deck(_draft, tmp_path_factory):
    return _draft.copy(tmp_path_factory.mktemp("released") / "deck").freeze()


@pytest.fixture
def released_deck(_released_deck, tmp_path):
    """The deck format, released as 1.0.0 and not yet committed."""
    return _released_deck.copy(tmp_path / "deck")


@pytest.fixture(scope="session")
def _released_mcp(tmp_path_factory):
    checkout = Checkout.of(tmp_path_factory.mktemp("mcp"), "contracts/mcp/v1")
    checkout.set_version(SERVER, "1.0.0")
    return checkout.freeze()


@pytest.fixture
def released_mcp(_released_mcp, tmp_path):
    """The MCP contract, released as 1.0.0."""
    return _released_mcp.copy(tmp_path / "mcp")
