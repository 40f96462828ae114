"""The learner's data folder. Whoever can read it is the learner."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

from skillpilot.config.data_folder import made_folder

_DATABASE = "learner.db"


def default_folder(platform: str = sys.platform) -> Path:
    usual = user_data_path("skillpilot", appauthor=False)
    return _folder_on_windows(usual) if platform == "win32" else usual


def _folder_on_windows(in_app_data: Path) -> Path:
    """Windows moves a folder that Claude Desktop makes in AppData to the app's private storage.

    No terminal sees it there, and it goes with the app. So a new learner starts outside AppData,
    and progress that release 1.1.0 has put in either place stays in use.
    """
    private = in_app_data.parent.glob("Packages/Claude_*/LocalCache/Local/skillpilot")
    own = Path.home() / ".skillpilot"
    return next((each for each in (own, *private, in_app_data) if (each / _DATABASE).exists()), own)


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @property
    def database_url(self) -> str:
        """The file's name differs from a server's, so that neither is taken for the other."""
        file = made_folder(self.path) / _DATABASE
        with suppress(OSError):  # Release 1.1.0 left it readable. Side files copy its mode.
            file.chmod(file.stat().st_mode & 0o700)
        return f"sqlite:///{quote(str(file))}"

    def part(self, name: str) -> Path:
        return made_folder(made_folder(self.path) / name)
