"""What git remembers of released snapshots."""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from codegen.snapshots import SNAPSHOTS
from codegen.versions import Version

# Every commit that added a file, oldest first, on every line of a merge, whatever git's settings.
_ADDITIONS = (
    *("log", "--format=%h", "--raw", "--no-abbrev", "--diff-filter=A", "--no-renames"),
    *("--reverse", "--topo-order", "--full-history", "-m", "--root", "--relative"),
    *("--no-show-signature", "--no-follow", "--no-color"),
)


class NoHistory(Exception):
    """There is no git, no repository or no commit. The message is git's reason."""


@dataclass(frozen=True)
class Original:
    """A file of a released snapshot, as it was first committed."""

    path: Path
    commit: str
    blob: str


def is_shallow(root: Path) -> bool:
    return _git(root, "rev-parse", "--is-shallow-repository") == ["true"]


def altered(root: Path) -> list[Original]:
    """The released files that are now different, or gone."""
    originals = {each.path: each for each in reversed(list(_additions(root)))}
    present = [path for path in originals if (root / path).is_file()]
    blobs = dict(zip(present, _git(root, "hash-object", "--", *map(str, present)), strict=True))
    return [each for path, each in sorted(originals.items()) if blobs.get(path) != each.blob]


def _additions(root: Path) -> Iterator[Original]:
    commit = ""
    for line in filter(None, _git(root, *_ADDITIONS, "--", str(SNAPSHOTS))):
        if not line.startswith(":"):
            commit = line[:12]
            continue
        status, _, name = line.partition("\t")
        if Version.parse(Path(name).parent.name):
            yield Original(Path(name), commit, blob=status.split()[3])


def _git(root: Path, *arguments: str) -> list[str]:
    try:
        result = subprocess.run(["git", *arguments], cwd=root, capture_output=True, text=True)
    except FileNotFoundError:
        raise NoHistory("git is not installed") from None
    if result.returncode:
        raise NoHistory(result.stderr.partition("\n")[0].removeprefix("fatal: "))
    return result.stdout.splitlines()
