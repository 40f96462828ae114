"""Renders the package `skillpilot_generated`."""

import inspect
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from codegen.bundles import bundle_files
from codegen.formatting import formatted
from codegen.hashing import contract_hash
from codegen.languages import languages_module
from codegen.mcp import McpContract
from codegen.models import pydantic_models, typed_dicts
from codegen.naming import class_name
from codegen.openapi import OpenApiContract
from codegen.pages import WITH_PAGES, operation_table
from codegen.policy import policy_by_phase
from codegen.sources import BASE_URL, MCP_ORIGIN, ContractError, Files, dump, read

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
        "languages.py": languages_module(root / "contracts"),
        "wire.py": _wire_module(),
    }
    for folder in sorted((root / "contracts").glob("*/v*")):
        files |= _contract_files(folder)
    modules = {path: _HEADER + text for path, text in files.items() if path.endswith(".py")}
    return files | formatted(modules, root)


def _wire_module() -> str:
    source = inspect.getsource(contract_hash)
    return _template("wire", base_url=BASE_URL, mcp_origin=MCP_ORIGIN, contract_hash=source)


def _contract_files(folder: Path) -> Files:
    name, major = folder.parent.name, folder.name
    package = f"{name.replace('-', '_')}_{major}"
    try:
        modules, data = _modules_and_data(folder, package)
        data |= bundle_files(folder)
    except KeyError as error:
        raise ContractError(f"{folder}: the required key {error} is missing.") from error
    except (AttributeError, TypeError) as error:
        raise ContractError(f"{folder}: a value is of the wrong kind ({error}).") from error
    modules["__init__"] = f'"""The {name} contract, {major}."""'
    return {f"{package}/{module}.py": source for module, source in modules.items()} | data


def _modules_and_data(folder: Path, package: str) -> tuple[Files, Files]:
    if (folder / "server.json").exists():
        return _mcp_files(McpContract(folder), package)
    if (folder / "openapi.yaml").exists():
        return _openapi_files(OpenApiContract(folder), package)
    return _format_files(folder)


def _mcp_files(contract: McpContract, package: str) -> tuple[Files, Files]:
    providers, major = contract.server["providers"], contract.folder.name
    of_the_panel = [tool for tool in contract.tools if tool.is_for_the_panel]
    of_the_model = [tool for tool in contract.tools if not tool.is_for_the_panel]
    modules = {
        "models": pydantic_models(contract.model_definitions()),
        "tools": _template("tools", package=package, tools=of_the_model, contract=contract),
        "panel": _template(
            "panel", package=package, tools=of_the_panel, **contract.widget["result"]
        ),
        "policy": _template("policy", policy=policy_by_phase(contract.folder / "policy")),
        "errors": _template("errors", errors=contract.errors),
    }
    return modules, {
        f"documents/mcp-{name}-{major}.json": dump(contract.document(name)) for name in providers
    }


def _openapi_files(contract: OpenApiContract, package: str) -> tuple[Files, Files]:
    name, major = contract.folder.parent.name, contract.folder.name
    modules = {
        "models": pydantic_models(contract.schemas),
        "routes": _template(
            "routes",
            package=package,
            protocol=f"{class_name(name)}Handlers",
            operations=contract.operations(),
        ),
    }
    documents = {
        f"{name}-{language}": OpenApiContract(contract.folder, language)
        for language in contract.languages
    } or {name: contract}
    data = {
        f"documents/{key}-{major}.json": dump(each.document()) for key, each in documents.items()
    }
    if name in WITH_PAGES:
        data[f"static/js/operations/{name}.js"] = operation_table(contract.document())
    return modules, data


def _format_files(folder: Path) -> tuple[Files, Files]:
    schemas = {path.name.partition(".")[0]: read(path) for path in folder.glob("*.schema.json")}
    return {name: typed_dicts(schema) for name, schema in schemas.items()}, {
        f"documents/{folder.parent.name}-{name}-{folder.name}.json": dump(schema)
        for name, schema in schemas.items()
    }


def _template(name: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{name}.py.jinja").render(values)
