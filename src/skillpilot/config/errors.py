"""The failure that a command reports in words, without a traceback."""


class ConfigurationError(Exception):
    """The server cannot start. The message names what is missing."""
