"""SQLite and PostgreSQL behind one protocol, and the watch on their storage."""
