"""Renders the package `skillpilot_generated`, and finds where the committed one differs."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from codegen.mcp import McpContract
from codegen.models import pydantic_models, typed_dicts
from codegen.naming import class_name
from codegen.openapi import OpenApiContract
from codegen.sources import BASE_URL, MCP_ORIGIN, dump, read

Files = dict[str, str]
"""Contents by path within the package."""

PACKAGE = Path("generated/skillpilot_generated")
_HEADER = "# Generated from contracts/ by `python -m codegen generate`. Do not edit.\n"
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["python"] = repr


def render(root: Path) -> Files:
    files = {
        "__init__.py": '"""Models, handler Protocols, tables and documents of the contracts."""',
        "py.typed": "",
        "wire.py": _template("wire", base_url=BASE_URL, mcp_origin=MCP_ORIGIN),
    }
    for folder in sorted((root / "contracts").glob("*/v*")):
        files |= _contract_files(folder)
    return {
        path: _formatted(_HEADER + text, path, root) if path.endswith(".py") else text
        for path, text in files.items()
    }


def write(root: Path) -> list[str]:
    """Brings the package up to date, and returns the paths that changed."""
    files = render(root)
    changed = _differences(root, files)
    for path in changed:
        target = root / PACKAGE / path
        if path in files:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(files[path].encode())
        else:
            target.unlink()
    return changed


def drift(root: Path) -> list[str]:
    """The paths in the package that are not what the contracts give."""
    return _differences(root, render(root))


def _differences(root: Path, files: Files) -> list[str]:
    found = {
        path.relative_to(root / PACKAGE).as_posix(): path.read_bytes()
        for path in (root / PACKAGE).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    wanted = {path: text.encode() for path, text in files.items()}
    return sorted(path for path in found | wanted if found.get(path) != wanted.get(path))


def _contract_files(folder: Path) -> Files:
    surface, major = folder.parent.name, folder.name
    package = f"{surface.replace('-', '_')}_{major}"
    if (folder / "server.json").exists():
        modules, data = _mcp_files(McpContract(folder), package)
    elif (folder / "openapi.yaml").exists():
        modules, data = _openapi_files(OpenApiContract(folder), package)
    else:
        modules, data = _format_files(folder)
    modules["__init__"] = f'"""The {surface} contract, {major}."""'
    return {f"{package}/{name}.py": source for name, source in modules.items()} | data


def _mcp_files(contract: McpContract, package: str) -> tuple[Files, Files]:
    providers, major = contract.server["providers"], contract.folder.name
    modules = {
        "models": pydantic_models(contract.model_definitions()),
        "tools": _template("tools", package=package, tools=contract.tools, providers=providers),
        "errors": _template("errors", errors=contract.errors),
    }
    return modules, {
        f"documents/mcp-{name}-{major}.json": dump(contract.document(name)) for name in providers
    }


def _openapi_files(contract: OpenApiContract, package: str) -> tuple[Files, Files]:
    surface, major = contract.folder.parent.name, contract.folder.name
    modules = {
        "models": pydantic_models(contract.schemas),
        "routes": _template(
            "routes",
            package=package,
            protocol=f"{class_name(surface)}Handlers",
            operations=contract.operations(),
            routes=contract.routes(),
        ),
    }
    documents = {
        f"{surface}-{language}": OpenApiContract(contract.folder, language)
        for language in contract.languages
    } or {surface: contract}
    return modules, {
        f"documents/{name}-{major}.json": dump(each.document()) for name, each in documents.items()
    }


def _format_files(folder: Path) -> tuple[Files, Files]:
    schemas = {path.name.partition(".")[0]: read(path) for path in folder.glob("*.schema.json")}
    return {name: typed_dicts(schema) for name, schema in schemas.items()}, {
        f"documents/{folder.parent.name}-{name}-{folder.name}.json": dump(schema)
        for name, schema in schemas.items()
    }


def _template(name: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{name}.py.jinja").render(values)


def _formatted(source: str, path: str, root: Path) -> str:
    for command in (["check", "--fix-only", "--select=I,F401,UP"], ["format"]):
        source = subprocess.run(
            [
                sys.executable,
                "-m",
                "ruff",
                *command,
                "--quiet",
                f"--stdin-filename={PACKAGE / path}",
            ],
            input=source,
            cwd=root,
            encoding="utf-8",
            stdout=subprocess.PIPE,
            check=True,
        ).stdout
    return source
