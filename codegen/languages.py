"""The one list of the server's languages."""

from pathlib import Path

from codegen.sources import ContractError, Json, read, rewrite

_MARK = "x-one-of-the-languages"


def languages_in(contracts: Path) -> list[str]:
    languages: list[str] = read(contracts / "languages.yaml")["languages"]
    return languages


def languages_module(contracts: Path) -> str:
    languages = languages_in(contracts)
    for folder in contracts.glob("mcp/v*/policy"):
        for path in (folder / f"{each}.yaml" for each in languages):
            if not path.is_file():
                raise ContractError(f"{path} is missing. Translate en.yaml beside it.")
    return (
        '"""The languages that the server speaks."""\n\nfrom typing import Literal\n\n'
        f"Language = Literal{languages}\nLANGUAGES = {tuple(languages)}\n"
    )


def with_languages(source: Json, contracts: Path) -> Json:
    """Turns each schema's mark into an enum."""

    def listed(node: Json) -> Json:
        if node.pop(_MARK, False):
            node["enum"] = languages_in(contracts)
        return node

    result: Json = rewrite(source, listed)
    return result
