import pytest

from tests.codegen.checkouts import DECK, SERVER, Checkout


@pytest.fixture
def draft(tmp_path):
    """The smallest contract, the deck format, generated as 1.0.0 and not yet released."""
    checkout = Checkout.of(tmp_path / "draft", DECK)
    checkout.set_version(DECK, "1.0.0")
    checkout.succeed("generate")
    return checkout


@pytest.fixture(scope="session")
def _released_mcp(tmp_path_factory):
    checkout = Checkout.of(tmp_path_factory.mktemp("mcp"), "contracts/mcp/v1")
    checkout.set_version(SERVER, "1.0.0")
    return checkout.freeze()


@pytest.fixture
def released_mcp(_released_mcp, tmp_path):
    """The MCP contract, released as 1.0.0."""
    return _released_mcp.copy(tmp_path / "mcp")
