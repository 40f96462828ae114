"""A Custom GPT's bundle, for one deployment."""

import json
import re
from collections.abc import Iterator
from urllib.parse import urlsplit

from skillpilot.cli.bundles.files import (
    BUNDLES,
    Bundle,
    as_json,
    generated_files,
    loopback_warnings,
)
from skillpilot.config.deployment import Deployment
from skillpilot.config.errors import ConfigurationError
from skillpilot.config.settings import ENV_PREFIX
from skillpilot_generated.wire import Json

# GPT Builder is reported to take 8,000 characters; counting bytes leaves a margin.
MAX_INSTRUCTION_BYTES = 7900


def gpt_languages() -> list[str]:
    names = (re.fullmatch(r"visible-session-(.+)-v1", each.name) for each in BUNDLES.iterdir())
    return sorted(name[1] for name in names if name)


def gpt_bundle(deployment: Deployment, language: str, *, legacy: bool) -> Bundle:
    name = f"{'start-code' if legacy else 'visible-session'}-{language}-v1"
    files, manifest_name = generated_files(name, deployment.base_url), f"gpt-bundle.{language}.json"
    manifest = json.loads(files[manifest_name])
    _check_size(files[manifest["instructions"]])
    manifest["existingGpt"] = _existing_gpt(deployment.gpt_url(language))
    files[manifest_name] = as_json(manifest)
    files[manifest["action"]["schema"]] = as_json(deployment.document(name))
    return Bundle(files, list(_warnings(deployment, manifest)), "Begin with gpt_setup_guide.md.")


def _check_size(instructions: str) -> None:
    if (size := len(instructions.encode())) > MAX_INSTRUCTION_BYTES:
        raise ConfigurationError(
            f"With this address the instructions take {size} bytes, and the limit is "
            f"{MAX_INSTRUCTION_BYTES}. Use a shorter {ENV_PREFIX}PUBLIC_BASE_URL."
        )


def _existing_gpt(url: str | None) -> Json | None:
    if url is None:
        return None
    found = re.search(r"/g/(g-[A-Za-z0-9]+)", url)
    return {"id": found[1] if found else None, "url": url}


def _warnings(deployment: Deployment, manifest: Json) -> Iterator[str]:
    yield from loopback_warnings(deployment.base_url)
    if not deployment.is_loopback and urlsplit(deployment.base_url).port:
        yield f"GPT Actions call port 443 only, so they cannot reach {deployment.base_url}."
    if deployment.action_key is None:
        yield f"The Actions are off, because {ENV_PREFIX}ACTION_API_KEY is not set."
    if deployment.settings.privacy_url is None:
        yield f"{ENV_PREFIX}PRIVACY_URL is not set, and a public GPT needs a privacy policy."
    if (variant := deployment.settings.coach_variant) != manifest["variant"]:
        yield (
            f"The start button launches {variant}. Once both GPTs are updated, "
            f"set {ENV_PREFIX}COACH_VARIANT={manifest['variant']}."
        )
