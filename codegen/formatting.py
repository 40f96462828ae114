"""Gives generated modules the look of the other source files."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from codegen.sources import ContractError, Files


def formatted(modules: Files, root: Path) -> Files:
    """Starting ruff costs more than its work, so it gets all modules at once, in a folder."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        for path, source in modules.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(source.encode())
        for command in (["check", "--fix-only", "--select=I,F401,UP"], ["format"]):
            _ruff([*command, f"--config={root.absolute() / 'pyproject.toml'}"], folder)
        return {path: (folder / path).read_text(encoding="utf-8") for path in modules}


def _ruff(arguments: list[str], folder: Path) -> None:
    command = [sys.executable, "-m", "ruff", *arguments, "--quiet", "--no-cache"]
    result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if result.returncode:
        raise ContractError(f"ruff cannot format the generated code:\n{result.stderr.strip()}")
