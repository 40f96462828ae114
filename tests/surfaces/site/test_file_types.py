"""On Windows, Python takes a file's type from the registry, where any program may change it."""

from importlib.resources import files
from pathlib import Path

from starlette.testclient import TestClient

from skillpilot import Settings, create_app
from skillpilot.curriculum.loader import DEMO_FOLDER

STATIC = Path(str(files("skillpilot") / "web" / "static"))
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
TYPES |= {".json": "application/json", ".png": "image/png"}


def test_no_file_takes_its_type_from_the_system(tmp_path, monkeypatch):
    monkeypatch.setattr("starlette.responses.guess_type", lambda name: ("text/plain", None))
    app = create_app(Settings(_env_file=None, data_dir=tmp_path))
    with TestClient(app, base_url="http://127.0.0.1:8000") as http:
        for folder in (STATIC, DEMO_FOLDER / "assets"):
            for file in {each.suffix: each for each in folder.rglob("*.*")}.values():
                response = http.get(f"/{file.relative_to(folder.parent).as_posix()}")
                assert response.headers["content-type"].partition(";")[0] == TYPES[file.suffix]
