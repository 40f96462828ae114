"""The check that tells authors what the server has to work around in their files."""
