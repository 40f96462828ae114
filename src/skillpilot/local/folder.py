"""The learner's data folder. Whoever can read it is the learner."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

from skillpilot.config.data_folder import made_folder


def default_folder() -> Path:
    return user_data_path("skillpilot", appauthor=False)


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @property
    def database_url(self) -> str:
        """The file's name differs from a server's, so that neither is taken for the other."""
        file = made_folder(self.path) / "learner.db"
        with suppress(OSError):  # Release 1.1.0 left it readable. Side files copy its mode.
            file.chmod(0o600)
        return f"sqlite:///{quote(str(file))}"

    def part(self, name: str) -> Path:
        return made_folder(made_folder(self.path) / name)
