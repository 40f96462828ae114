import pytest

from skillpilot import Settings
from skillpilot.config.deployment import deployment_of
from skillpilot.config.errors import ConfigurationError

SECRETS = {"signing_secret": "s" * 32, "openai_coach_v1_oauth_client_secret": "c" * 32}
PUBLIC = SECRETS | {"public_base_url": "https://coach.example.org"}


@pytest.fixture
def deploy(tmp_path):
    return lambda **values: deployment_of(Settings(_env_file=None, data_dir=tmp_path, **values))


def test_loopback_secrets_are_generated_once_and_kept_private(deploy, tmp_path):
    assert (
        deploy().signing_secret == deploy().signing_secret != deploy().hosts["openai"].client_secret
    )
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}


@pytest.mark.parametrize(
    ("values", "named"),
    [
        (
            {"public_base_url": "https://coach.example.org"},
            "SIGNING_SECRET is not set.*\n.*CLIENT_SECRET is not set",
        ),
        (
            SECRETS | {"public_base_url": "http://coach.example.org"},
            "PUBLIC_BASE_URL must be HTTPS",
        ),
        (
            {"open_coach_v1_mcp_url": "http://127.0.0.1:8000/mcp"},
            "OPEN_COACH_V1_MCP_URL must differ",
        ),
        (PUBLIC | {"signing_secret": "c" * 32}, "must differ"),
        (
            PUBLIC
            | {"openai_coach_v1_oauth_redirect_uris": "https://a.example/, http://b.example/"},
            "REDIRECT_URIS must be HTTPS",
        ),
        (
            {"coach_variant": "legacy", "gpt_url_de": "https://gpt.example/"},
            "GPT_URL_EN is not set",
        ),
    ],
)
def test_an_unsafe_or_incomplete_deployment_refuses_to_start(deploy, values, named):
    with pytest.raises(ConfigurationError, match=named):
        deploy(**values)


def test_a_public_deployment_has_no_local_callbacks_and_no_actions_without_a_key(deploy):
    deployment = deploy(**PUBLIC)
    assert deployment.hosts["openai"].redirect_uris == (
        "https://chatgpt.com/connector_platform_oauth_redirect",
    )
    assert (deployment.action_key, list(deployment.hosts)) == (None, ["openai"])
    assert "c" * 32 not in repr(deployment)


@pytest.mark.parametrize(
    ("values", "is_on"),
    [
        ({}, True),
        ({"open_coach_v1_enabled": False}, False),
        (PUBLIC, False),
        (PUBLIC | {"open_coach_v1_enabled": True}, True),
    ],
)
def test_the_open_endpoint_is_on_unasked_only_on_loopback(deploy, values, is_on):
    assert ("open" in deploy(**values).hosts) == is_on
