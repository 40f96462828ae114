import re
import sys
from zipfile import ZipFile

import pytest

from tests.support.curricula import ROOT


def test_the_bundle_names_no_registry_and_nothing_of_this_computer(skillpilot, tmp_path):
    assert skillpilot("export", "bundle", "--out", "new/coach.mcpb").returncode == 0
    with ZipFile(tmp_path / "new/coach.mcpb") as bundle:
        files = {name: bundle.read(name) for name in bundle.namelist()}
    paths = re.compile("|".join(re.escape(f"{each}/") for each in (ROOT, sys.prefix)).encode())
    assert [name for name, data in files.items() if paths.search(data)] == []
    assert b"://" not in files["pyproject.toml"] + files["manifest.json"]


@pytest.mark.parametrize(
    ("out", "cause"), [("coach.zip", ".mcpb"), ("folder.mcpb", "Cannot write to folder.mcpb")]
)
def test_a_file_that_cannot_be_the_bundle_is_refused(skillpilot, tmp_path, out, cause):
    (tmp_path / "folder.mcpb").mkdir()
    done = skillpilot("export", "bundle", "--out", out)
    assert done.returncode and cause in done.stderr
