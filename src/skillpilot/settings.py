"""Where programs written against 1.0.0 may import the public `Settings` from."""

from skillpilot.config.settings import Settings as Settings
