"""The one learner on whose own computer the cockpit runs."""

from typing import Protocol


class Owner(Protocol):
    """Only the computer's user can get a ticket, so a ticket stands in for the ID."""

    @property
    def open_command(self) -> str:
        """The exact shell command that opens the cockpit, logged in."""

    def skillpilot_id_for(self, ticket: str) -> str | None:
        """None if the ticket is wrong or expired. A deleted learner is made anew, with that ID."""

    def open_browser(self, query: str) -> bool:
        """Opens the user's own browser at `/?<query>#login=<ticket>`. False if it cannot."""
