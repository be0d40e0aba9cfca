"""The few statements of every tap, compiled once and run on the driver's own cursor.

SQLAlchemy's work around such a statement takes several times as long as the statement does.
"""

from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from typing import Any

from sqlalchemy import Connection, Dialect, Executable, Select, exc

Values = Mapping[str, object]


class Prepared:
    def __init__(self, statement: Executable) -> None:
        self._statement = statement
        self._by_dialect: dict[str, _Compiled] = {}

    def run(self, tx: Connection, *each: Values) -> list[Any]:
        """Once for each set of values, which must always have the same names and need no JSON."""
        if (compiled := self._by_dialect.get(tx.dialect.name)) is None:
            compiled = _Compiled(self._statement, tx.dialect, list(each[0]))
            self._by_dialect[tx.dialect.name] = compiled
        fault = tx.dialect.loaded_dbapi.Error
        try:
            with closing(tx.connection.cursor()) as cursor:
                for values in each:
                    cursor.execute(compiled.text, compiled.arguments(values))
                return list(map(compiled.row, cursor.fetchall())) if compiled.readers else []
        except fault as error:
            raise exc.DBAPIError.instance(None, None, error, fault, dialect=tx.dialect) from error


class _Compiled:
    def __init__(self, statement: Any, dialect: Dialect, names: list[str]) -> None:
        compiled = statement.compile(dialect=dialect, column_keys=names)
        columns: Any = statement.selected_columns if isinstance(statement, Select) else {}
        self.text: str = str(compiled)
        self.readers: list[Callable[[Any], Any] | None] = [
            column.type.dialect_impl(dialect).result_processor(dialect, None) for column in columns
        ]
        self._constants, self._order = compiled.params, compiled.positiontup
        self._row: Any = namedtuple("_row", list(columns.keys()), rename=True)  # type: ignore[misc]

    def arguments(self, values: Values) -> Values | list[object]:
        named = {**self._constants, **values}
        return named if self._order is None else [named[name] for name in self._order]

    def row(self, cells: Sequence[object]) -> Any:
        pairs = zip(self.readers, cells, strict=True)
        return self._row._make([read(cell) if read else cell for read, cell in pairs])
