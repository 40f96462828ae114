"""Copies of this checkout, in which a test may plant faults and release."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from typer.testing import CliRunner

from codegen.__main__ import app
from codegen.outputs import Outputs
from codegen.snapshots import freeze, unreleased

ROOT = Path(__file__).parents[2]
PACKAGE = "generated/skillpilot_generated"
DECK = "contracts/curriculum/v1/deck.schema.json"
SERVER = "contracts/mcp/v1/server.json"
WIDGET = "contracts/mcp/v1/widget.json"
PANEL = "generated/panel.html"
_NO_PERSONAL_SETTINGS = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def codegen(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


class Checkout:
    def __init__(self, root):
        self.root = root

    @classmethod
    def of(cls, root, *patterns):
        """Copies only these files and folders, since each contract slows every command."""
        for pattern in ("pyproject.toml", ".gitattributes", "contracts/*.yaml", *patterns):
            for source in ROOT.glob(pattern):
                target = root / source.relative_to(ROOT)
                target.parent.mkdir(parents=True, exist_ok=True)
                if source.is_dir():
                    shutil.copytree(source, target, dirs_exist_ok=True)
                else:
                    shutil.copy(source, target)
        checkout = cls(root)
        checkout.write(PANEL, "<!doctype html>\n")
        checkout.write("tests/fuzz/test_stand_in.py", "def test_handlers():\n    pass\n")
        return checkout

    def copy(self, root):
        return Checkout(shutil.copytree(self.root, root))

    def run(self, command, *arguments):
        return codegen(command, "--root", self.root, *arguments)

    def succeed(self, command):
        result = self.run(command)
        assert result.exit_code == 0, result.output
        return result.output

    def faults(self):
        result = self.run("check", "--json")
        faults = [each for check in json.loads(result.stdout)["checks"] for each in check["faults"]]
        assert result.exit_code == (1 if faults else 0)
        return faults

    def broken_rules(self):
        return {fault["rule"] for fault in self.faults()}

    def snapshots(self):
        folder = self.root / "snapshots"
        return sorted(path.relative_to(folder).as_posix() for path in folder.glob("*/*"))

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(text.encode())

    def replace(self, path, old, new):
        text = self.read(path)
        assert old in text, f"{path} does not contain {old!r}"
        self.write(path, text.replace(old, new, 1))

    @contextmanager
    def editing(self, path):
        document = json.loads(self.read(path))
        yield document
        self.write(path, json.dumps(document, indent=2, ensure_ascii=False) + "\n")

    def git(self, *arguments):
        identity = ("-c", "user.name=test", "-c", "user.email=test@example.org")
        environment = os.environ | _NO_PERSONAL_SETTINGS
        subprocess.run(["git", *identity, *arguments], cwd=self.root, env=environment, check=True)

    def commit(self):
        self.git("init", "--quiet")
        self.git("add", "--all")
        self.git("commit", "--quiet", "--message=A change")

    def freeze(self):
        """A release without its checks, for tests about what comes after one."""
        outputs = Outputs(self.root)
        outputs.write()
        for surface in unreleased(self.root, outputs.surfaces):
            freeze(self.root, surface)
        return self

    def set_version(self, path, version):
        key = r'(?m)^(  "?(?:x-)?version"?: "?)[0-9.]+'
        text, found = re.subn(key, rf"\g<1>{version}", self.read(path), count=1)
        assert found, f"{path} states no version"
        self.write(path, text)
