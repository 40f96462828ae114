"""The coaching policy. One source gives the rules in tool results and those in the skill."""

from pathlib import Path

from codegen.sources import Json, read

_ALWAYS = "always"


def policy_by_phase(folder: Path) -> Json:
    """The rules by language and phase. A phase without an entry uses that of `always`."""
    parts = read(folder / "parts.yaml")
    phases = dict.fromkeys(phase for part in parts.values() for phase in part["phases"])
    return {
        path.stem: {
            phase: [
                rule
                for name, part in parts.items()
                if {phase, _ALWAYS} & set(part["phases"])
                for rule in words[name]
            ]
            for phase in phases
        }
        for path in sorted(folder.glob("??.yaml"))
        if (words := read(path))
    }


def policy_as_markdown(folder: Path) -> str:
    words = read(folder / "en.yaml")
    sections = (
        "\n".join([f"## {part['title']}\n", *(f"- {rule}" for rule in words[name])])
        for name, part in read(folder / "parts.yaml").items()
    )
    note = "Each result carries the part that applies, in the learner's language."
    return "\n\n".join(["# Coaching policy", note, *sections]) + "\n"
