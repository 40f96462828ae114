"""The database: tables, migrations and transactions. It is the only authority."""
