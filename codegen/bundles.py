"""Assembles what hosts are given to read. `skillpilot export` fills in a deployment's addresses."""

import posixpath
from pathlib import Path

from codegen.openapi import OpenApiContract
from codegen.policy import policy_as_markdown
from codegen.sources import (
    ContractError,
    Files,
    Json,
    dump,
    objects,
    read,
    read_template,
    read_text,
)

FOR_OPERATORS = ("gpt_setup_guide.", "gpt-bundle.")
"""A file of a bundle whose name starts like this is for the operator. No host reads it."""
_VARIANTS = {"visible-session": "visible-session", "start-code": "legacy"}
"""By contract, the value of `SKILLPILOT_COACH_VARIANT` that launches it."""
INSTRUCTIONS = "system_instructions.md"
_KNOWLEDGE = "knowledge_docs"
_KNOWLEDGE_DOCUMENTS = 7


def bundle_files(folder: Path) -> Files:
    """The bundles of one contract, by path within the generated package."""
    contract, major = folder.parent.name, folder.name
    if (folder / "plugin").is_dir():
        return _below(f"bundles/plugin-{major}", _plugin(folder))
    files: Files = {}
    for language in OpenApiContract(folder).languages if contract in _VARIANTS else ():
        files |= _below(f"bundles/{contract}-{language}-{major}", _gpt(folder, language))
    return files


def _gpt(folder: Path, language: str) -> Files:
    shared = folder.parents[1] / "coaching" / language
    knowledge = _knowledge(shared, folder / language)
    manifest, manifest_name = _manifest(folder, language, knowledge), f"gpt-bundle.{language}.json"
    guide = read_template(
        shared / "gpt_setup_guide.md.jinja", manifest | {"manifest": manifest_name}
    )
    return knowledge | {
        INSTRUCTIONS: read_text(folder / language / INSTRUCTIONS),
        "gpt_setup_guide.md": guide,
        manifest_name: dump(manifest),
    }


def _knowledge(shared: Path, own: Path) -> Files:
    documents = _tree(own / _KNOWLEDGE, "*.md") | _tree(shared / _KNOWLEDGE, "*.md")
    if len(documents) != _KNOWLEDGE_DOCUMENTS:
        raise ContractError(
            f"{own / _KNOWLEDGE} and {shared / _KNOWLEDGE} hold {len(documents)} documents. "
            f"A GPT bundle takes exactly {_KNOWLEDGE_DOCUMENTS}."
        )
    return _below(_KNOWLEDGE, documents)


def _manifest(folder: Path, language: str, knowledge: Files) -> Json:
    paths = OpenApiContract(folder, language).document()["paths"]
    return {
        "variant": _VARIANTS[folder.parent.name],
        "locale": language,
        "existingGpt": None,
        "instructions": INSTRUCTIONS,
        "knowledge": list(knowledge),
        "action": {
            "schema": f"skillpilot-api-4ai.{language}.json",
            "pathPrefix": posixpath.commonpath(paths),
            "operationIds": [
                each["operationId"] for each in objects(paths) if "operationId" in each
            ],
        },
    }


def _plugin(folder: Path) -> Files:
    server, source = read(folder / "server.json"), read(folder / "plugin" / "plugin.json")
    source["extensions"]["com.openai"]["interface"]["displayName"] = server["title"]
    identity = {"$schema": source["$schema"], "name": server["name"], "version": server["version"]}
    return {
        "plugin.json": dump(identity | source),
        **_below("assets", _tree(folder / "plugin" / "assets", "*.svg")),
        **_below(f"skills/{server['name']}", _tree(folder / "skill", "*.md", "*.yaml")),
        f"skills/{server['name']}/references/coaching-policy.md": policy_as_markdown(
            folder / "policy"
        ),
    }


def _tree(folder: Path, *patterns: str) -> Files:
    paths = sorted(path for pattern in patterns for path in folder.rglob(pattern))
    return {path.relative_to(folder).as_posix(): read_text(path) for path in paths}


def _below(prefix: str, files: Files) -> Files:
    return {f"{prefix}/{path}": text for path, text in files.items()}
