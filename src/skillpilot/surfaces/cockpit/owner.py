"""The one learner on whose own computer the cockpit runs."""

from typing import Protocol


class Owner(Protocol):
    """Only whoever can read the data folder gets a ticket, and only a ticket gives a key.

    While the cockpit is not served, another user can take its port and get what a browser keeps
    for that address. So nothing that outlasts the serving process opens the learner's data.
    """

    @property
    def reopen_key(self) -> str:
        """It lasts, and all that it allows is `open_browser`."""

    @property
    def origin(self) -> str:
        """Where tickets lead. No other user knew it before this process had the port."""

    def key_for(self, ticket: str) -> str | None:
        """None if the ticket is wrong or expired. A deleted learner is made anew."""

    def skillpilot_id_for(self, key: str) -> str | None:
        """None unless this process has given the key out."""

    def open_browser(self, query: str) -> bool:
        """Sends the user's own browser to `/?<query>#login=<ticket>`. False if it cannot."""
