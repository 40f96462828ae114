"""Statements that run on every request, compiled once and run on the driver's own cursor.

Core's general path (cache keys, execution context, result objects) costs several times what the
database needs for these.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Dialect, Float, Select, exc
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.dml import UpdateBase


class _Compiled(NamedTuple):
    sql: str
    defaults: dict[str, Any]
    order: Sequence[str] | None
    binders: dict[str, Callable[[Any], Any]]
    readers: list[Callable[[Any], Any] | None]


class Prepared:
    def __init__(self, statement: Select[*tuple[Any, ...]] | UpdateBase) -> None:
        self._statement = statement
        self._by_dialect: dict[str, _Compiled] = {}

    def __call__(self, connection: Connection, **parameters: Any) -> list[tuple[Any, ...]]:
        """Runs the statement, and returns its rows with the values that Core would give."""
        dialect = connection.dialect
        sql, defaults, order, binders, readers = self._by_dialect.get(
            dialect.name
        ) or self._compile(dialect)
        values = defaults | parameters
        for name, bind in binders.items():
            values[name] = bind(values[name])
        cursor = connection.connection.cursor()
        try:
            cursor.execute(sql, [values[name] for name in order] if order else values)
            rows = cursor.fetchall() if readers else ()
        except dialect.loaded_dbapi.Error as error:
            raise exc.DBAPIError.instance(
                None, None, error, dialect.loaded_dbapi.Error, dialect=dialect
            ) from error
        finally:
            cursor.close()
        return [
            tuple(
                [read(value) if read else value for read, value in zip(readers, row, strict=True)]
            )
            for row in rows
        ]

    def _compile(self, dialect: Dialect) -> _Compiled:
        compiled = self._statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler)
        expanded = compiled.construct_expanded_state(dict(compiled.params))
        binders = {
            name: bind.type.dialect_impl(dialect).bind_processor(dialect)
            for bind, name in compiled.bind_names.items()
        }
        self._by_dialect[dialect.name] = result = _Compiled(
            sql=expanded.statement,
            defaults=dict(compiled.params),
            order=expanded.positiontup,
            binders={name: bind for name, bind in binders.items() if bind},
            readers=[
                # Both drivers return floats as they are, and Core's converter needs a result.
                None
                if isinstance(column.type, Float)
                else column.type.dialect_impl(dialect).result_processor(dialect, None)
                for column in self._statement.exported_columns
            ],
        )
        return result
