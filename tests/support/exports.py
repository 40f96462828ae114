"""Runs `skillpilot export` in this process, for a deployment that the test describes."""

import io
import json
import os
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from unittest.mock import patch

from skillpilot.cli import main

URL = "https://coach.example.org"
SECRETS = {
    name: f"the-value-of-{name}-".ljust(43, "x")
    for name in ("signing_secret", "action_api_key", "openai_coach_v1_oauth_client_secret")
}
PUBLIC = {
    "public_base_url": URL,
    **SECRETS,
    **{f"{page}_url": f"{URL}/{page}" for page in ("privacy", "terms", "support")},
}
LOOPBACK = dict.fromkeys(PUBLIC, "")


class Export:
    def __init__(self, folder, *arguments, out="out", **settings):
        env = {f"SKILLPILOT_{name.upper()}": value for name, value in (PUBLIC | settings).items()}
        self.out, errors = folder / out, io.StringIO()
        with (
            chdir(folder),
            patch.dict(os.environ, env),
            patch.object(sys, "argv", ["skillpilot", "export", *arguments, "--out", out]),
            redirect_stdout(io.StringIO()),
            redirect_stderr(errors),
        ):
            try:
                main()
            except SystemExit as stop:
                self.failure = stop.code
        self.stderr = errors.getvalue()

    @property
    def files(self):
        return {
            path.relative_to(self.out).as_posix(): path.read_text(encoding="utf-8")
            for path in self.out.rglob("*")
            if path.is_file()
        }

    def json(self, name):
        return json.loads(self.files[name])
