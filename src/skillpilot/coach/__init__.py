"""The use cases that every surface calls, and the one projection that they may show."""
