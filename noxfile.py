"""The checks. `nox` runs those that need only Python; `.ci/run` adds the rest."""

import os
import random
import sys
from itertools import product
from pathlib import Path

import nox
from packaging.specifiers import SpecifierSet

nox.options.sessions = ["lint", "types", "imports", "contracts", "tests"]
nox.options.default_venv_backend = "none"

ENVIRONMENT = Path(".nox/tools").absolute()
CONSTRAINTS = Path("constraints.txt")
# One worker more than cores, because many tests wait for a server.
WORKERS = min((os.cpu_count() or 1) + 1, 4)
# The files start in the order that tests/conftest.py gives them.
PARALLEL = (f"--numprocesses={WORKERS}", "--dist=loadfile", "--no-loadscope-reorder")
SYSTEMS = ("pc-windows-msvc", "apple-darwin", "unknown-linux-gnu")
PROCESSORS = ("x86_64", "aarch64")
ON_POSTGRES = (
    "store",
    "access",
    "coach",
    "surfaces",
    "journeys",
    "upgrade",
    "cli/test_mistakes.py",
)
# These take long and concern rules or protocols, so by default they run on SQLite only.
NOT_ABOUT_STORAGE = (
    "coach/test_interrupted_lessons.py",
    "coach/test_memory_and_waiting.py",
    "coach/test_personalization.py",
    "coach/test_promise.py",
    "coach/test_real_curricula.py",
    "journeys/test_editing.py",
    "journeys/test_mcp.py",
    "surfaces/cockpit/test_setup_form.py",
    "surfaces/mcp",
    "surfaces/oauth/test_documents.py",
    "surfaces/oauth/test_real_clients.py",
    "surfaces/site",
    "surfaces/test_wire_hashes.py",
)


def install(session: nox.Session) -> Path:
    """One pinned environment serves all sessions. Returns the folder of its programs."""
    programs = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")
    stamp = ENVIRONMENT / "installed-from"
    wanted = (
        str(ENVIRONMENT).encode() + CONSTRAINTS.read_bytes() + Path("pyproject.toml").read_bytes()
    )
    if not stamp.exists() or stamp.read_bytes() != wanted:
        python, pins = str(programs / "python"), f"--constraint={CONSTRAINTS}"
        session.run(sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT))
        session.run(python, "-m", "pip", "install", "--quiet", pins, "uv")
        project = ("--editable=.[postgres,redis]", "--group=dev", "--compile-bytecode")
        session.run(python, "-m", "uv", "pip", "install", "--quiet", pins, *project)
        stamp.write_bytes(wanted)
    return programs


def run(session: nox.Session, program: str, *arguments: str) -> None:
    # The tests start hundreds of processes, and each would compile the source again.
    session.run(str(install(session) / program), *arguments, env={"PYTHONDONTWRITEBYTECODE": None})


def install_npm_packages(session: nox.Session, folder: str) -> None:
    session.run("npm", "ci", "--silent", "--no-audit", "--no-fund", f"--prefix={folder}")


@nox.session
def lint(session: nox.Session) -> None:
    """Ruff, on all code."""
    run(session, "ruff", "check")
    run(session, "ruff", "format", "--check")


@nox.session
def types(session: nox.Session) -> None:
    """Strict mypy, on the source."""
    run(session, "mypy")


@nox.session
def imports(session: nox.Session) -> None:
    """The direction of imports."""
    run(session, "lint-imports")


@nox.session
def contracts(session: nox.Session) -> None:
    """Drift, released snapshots, compatibility and host lint."""
    run(session, "python", "-m", "codegen", "check")


@nox.session
def tests(session: nox.Session) -> None:
    """The tests, on SQLite. Arguments after `--` go to pytest."""
    # Tracing slows the tests, so it is left to CI.
    coverage = ["--cov"] if os.environ.get("WITH_COVERAGE") else []
    run(session, "pytest", *coverage, *(session.posargs or PARALLEL))


@nox.session
def postgres(session: nox.Session) -> None:
    """The tests about storage, on a private PostgreSQL server. `-- tests` runs all of them."""
    usual = [f"tests/{each}" for each in ON_POSTGRES]
    usual += [f"--ignore=tests/{each}" for each in NOT_ABOUT_STORAGE]
    run(session, "pytest", "--postgres", *PARALLEL, *(session.posargs or usual))


@nox.session
def proxy(session: nox.Session) -> None:
    """A lesson through the documented nginx configuration, and shared limits in Redis."""
    run(session, "pytest", "tests/proxy", *session.posargs)


@nox.session
def interop(session: nox.Session) -> None:
    """The TypeScript MCP client, the conformance suite and the bundle. Needs Node.js 22."""
    install_npm_packages(session, "tests/interop")
    run(session, "pytest", "tests/interop", *session.posargs)


@nox.session
def browser(session: nox.Session) -> None:
    """ESLint and tsc on the JavaScript, then both pages and the panel in Chromium."""
    install_npm_packages(session, "tests/browser")
    for script in ("lint", "tsc"):
        session.run("npm", "run", "--prefix=tests/browser", "--silent", script)
    run(session, "pytest", "tests/browser", *(session.posargs or PARALLEL))


@nox.session
def wheels(session: nox.Session) -> None:
    """No compiler is needed on any system, processor or Python that pyproject.toml claims."""
    uv = str(install(session) / "uv")
    resolve = ("pip", "compile", "pyproject.toml", "--all-extras", f"--constraint={CONSTRAINTS}")
    for processor, system, python in product(PROCESSORS, SYSTEMS, claimed_pythons()):
        target = (f"--python-platform={processor}-{system}", f"--python-version={python}")
        session.run(
            uv, *resolve, "--only-binary=:all:", f"--python={sys.executable}", *target, silent=True
        )


def claimed_pythons() -> list[str]:
    claim = nox.project.load_toml("pyproject.toml")["project"]["requires-python"]
    return list(SpecifierSet(claim).filter(f"3.{minor}" for minor in range(30)))


@nox.session
def fuzz(session: nox.Session) -> None:
    """Longer fuzzing than the tests do, with a new seed unless FUZZ_SEED is set."""
    session.env["FUZZ_EXAMPLES"] = os.environ.get("FUZZ_EXAMPLES", "300")
    session.env["FUZZ_SEED"] = os.environ.get("FUZZ_SEED", str(random.randrange(10**9)))
    session.log(f"FUZZ_SEED={session.env['FUZZ_SEED']}")
    run(session, "pytest", "tests/fuzz", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """The benchmark of docs/performance.md."""
    run(session, "python", "-m", "tests.benchmarks", *session.posargs)


@nox.session
def release(session: nox.Session) -> None:
    """Freeze the draft contracts, once drift, compatibility, host lint and fuzzing pass."""
    run(session, "python", "-m", "codegen", "release", *session.posargs)


@nox.session
def generate(session: nox.Session) -> None:
    """Rewrite generated/ from contracts/ and the panel's sources. Needs Node.js 22."""
    install_npm_packages(session, "tests/browser")
    session.run("node", "tests/browser/generate.js", "--panel")
    run(session, "python", "-m", "codegen", "generate")
    session.run("node", "tests/browser/generate.js")


@nox.session
def pin(session: nox.Session) -> None:
    """Rewrite constraints.txt. Pass `-- --upgrade` for the newest versions."""
    sources = ("pyproject.toml", "--all-extras", "--group=dev", "--python-version=3.11")
    plain = ("--universal", "--no-header", "--no-annotate", "--quiet")
    run(
        session,
        "uv",
        "pip",
        "compile",
        *sources,
        *plain,
        f"--output-file={CONSTRAINTS}",
        *session.posargs,
    )
