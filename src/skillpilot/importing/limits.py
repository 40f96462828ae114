"""How much one import may hold."""

from dataclasses import dataclass

MIB = 1024 * 1024
LONGEST_ID = 200
"""This leaves room for a prefix within the 255 characters that the format allows."""
LONGEST_STATEMENT = 160
"""A standard's statement is cut to this for its title, and kept whole in the description."""


@dataclass(frozen=True, slots=True)
class Limits:
    files: int = 100
    file_bytes: int = 200 * MIB
    """This limits all files together."""
    unpacked_bytes: int = 500 * MIB
    """This limits what is unpacked from one archive."""
    archive_members: int = 50_000
    picture_bytes: int = 10 * MIB
    goals: int = 60_000
    """Topics and exams count too."""
    cards: int = 200_000
    exercises: int = 50_000
    prerequisites: int = 250_000
    topic_levels: int = 20
    title_length: int = 500
    text_length: int = 32_767
    """This limits a description, a side of a card or a task to what a cell holds in Excel."""

    @property
    def rows(self) -> int:
        """A reader gives up on a file that has more filled rows or notes than this."""
        return self.goals + self.cards


DEFAULT_LIMITS = Limits(file_bytes=300 * MIB, archive_members=150_000)
"""The command's. The OATutor collection has 187 MB in nearly 50,000 files, and as many folders."""
