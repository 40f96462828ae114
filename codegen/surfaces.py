"""The published documents. Each is one surface, with its own version, hash and snapshots."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from codegen.bundles import FOR_OPERATORS
from codegen.hashing import contract_hash
from codegen.sources import ContractError, Files, Json
from codegen.versions import Version


@dataclass(frozen=True)
class Surface:
    name: str
    """The contract, its variant if any, and the major version, as in `visible-session-de-v1`."""
    document: Json

    @property
    def major(self) -> int:
        return int(self.name.rpartition("-v")[2])

    @property
    def contract(self) -> str:
        stem = self.name.rpartition("-v")[0]
        is_only_variant = "openapi" in self.document and self.language is None
        return stem if is_only_variant else stem.rpartition("-")[0]

    @property
    def language(self) -> str | None:
        """Only the documents of the Custom GPTs come in languages."""
        variant = self.name.split("-")[-2]
        paths = self.document.get("paths", {})
        return variant if any(path.startswith(f"/api/ai/{variant}/") for path in paths) else None

    @property
    def replaces(self) -> list[str]:
        """A contract that ships with its page takes the place of its earlier major versions."""
        is_replacing = self.document.get("info", {}).get("x-ships-with-its-page")
        return [f"{self.contract}-v{each}" for each in range(1, self.major) if is_replacing]

    @property
    def folder(self) -> Path:
        return Path("contracts", self.contract, f"v{self.major}")

    @property
    def version_source(self) -> Path:
        if "$schema" in self.document:
            return self.folder / f"{self.name.split('-')[-2]}.schema.json"
        return self.folder / ("server.json" if "tools" in self.document else "openapi.yaml")

    @property
    def version(self) -> Version:
        fields = self.document.get("info", self.document)
        stated = fields.get("version", fields.get("x-version"))
        if version := Version.parse(stated):
            return version
        raise ContractError(
            f"{self.version_source}: the version is {stated!r}. Give three numbers, such as 1.0.0."
        )

    @property
    def hash(self) -> str:
        return contract_hash(self.document)


@dataclass(frozen=True)
class Texts(Surface):
    """What a host reads beside a document: a plugin with its skill, or a GPT's instructions.

    It has the checksum of each file, and shares the version of the document that it explains.
    """

    explains: Surface

    @property
    def folder(self) -> Path:
        return self.explains.folder

    @property
    def version_source(self) -> Path:
        return self.explains.version_source


def texts_of(package: Files, surfaces: list[Surface]) -> list[Surface]:
    """A `Texts` for each bundle in the package. It leaves out the files for the operator."""
    checksums: dict[str, dict[str, str]] = {}
    for path, text in sorted(package.items()):
        match path.split("/", 2):
            case "bundles", bundle, file if not file.startswith(FOR_OPERATORS):
                checksums.setdefault(bundle, {})[file] = hashlib.sha256(text.encode()).hexdigest()
    by_name = {each.name: each for each in surfaces}
    found: list[Surface] = []
    for bundle, files in checksums.items():
        stem, _, line = bundle.rpartition("-")
        explained = by_name[f"mcp-openai-{line}" if stem == "plugin" else bundle]
        document = {"version": str(explained.version), "texts": files}
        found.append(Texts(f"{stem}-texts-{line}", document, explained))
    return found


def surfaces_of(package: Files) -> list[Surface]:
    """The surfaces among the rendered files of the generated package."""
    return [
        Surface(PurePosixPath(path).stem, json.loads(text))
        for path, text in sorted(package.items())
        if PurePosixPath(path).parent == PurePosixPath("documents")
    ]
