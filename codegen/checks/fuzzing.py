"""The handlers keep the contracts under generated input."""

import os
import subprocess
import sys
from pathlib import Path

from codegen.faults import Fault, Verdict

_SUITE = "tests/fuzz"


def check_fuzzing(root: Path) -> Verdict:
    command = [sys.executable, "-m", "pytest", _SUITE]
    status = subprocess.run(command, cwd=root, env=_environment(root.absolute())).returncode
    fault = Fault("fuzzing-failed", _SUITE, f"pytest ended with status {status}; see its output.")
    return Verdict("fuzzing", f"python -m pytest {_SUITE}", [fault] if status else [])


def _environment(root: Path) -> dict[str, str]:
    """Makes pytest run the whole suite on this checkout, even if another copy is installed."""
    paths = [str(root / "src"), str(root / "generated"), os.environ.get("PYTHONPATH", "")]
    return os.environ | {"PYTEST_ADDOPTS": "", "PYTHONPATH": os.pathsep.join(filter(None, paths))}
