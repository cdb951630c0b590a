"""Read a Parquet file as rows whose values are text, lists and mappings. It needs the extra `parquet`."""

from collections.abc import Iterator
from datetime import datetime, time
from pathlib import Path
from typing import Any

from swaycheck.core.errors import InputError, first_line, missing_extra
from swaycheck.files.documents import opening
from swaycheck.files.limits import MAX_CELLS, check_size

_PANDAS_INDEX = "__index_level_"
_BATCH_ROWS = 100  # few, as a value that is stored once may be unpacked for every row


def parquet_rows(
    path: str | Path, *, typed: bool = False, any_size: bool = False
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield (row number, {column: value}), counting from 1. With `typed`, numbers and times stay such."""
    try:
        import pyarrow
        from pyarrow.parquet import ParquetFile
    except ImportError:
        raise InputError(missing_extra(f"{path}: Parquet", "parquet", "pyarrow")) from None
    with opening(path), Path(path).open("rb") as stream:
        try:
            file = ParquetFile(stream)
            columns = [name for name in file.schema_arrow.names if not name.startswith(_PANDAS_INDEX)]
            batches = file.iter_batches(_BATCH_ROWS, columns=columns)
            batches = batches if any_size else _within_limits(path, file, batches)
            rows = (row for batch in batches for row in batch.to_pylist(maps_as_pydicts="lossy"))
            yield from enumerate(rows if typed else map(_as_text, rows), 1)
        except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as error:
            raise InputError(f"{path}: not a Parquet file, or damaged ({first_line(error)})") from None


def _within_limits(path: str | Path, file: Any, batches: Iterator[Any]) -> Iterator[Any]:
    groups = [file.metadata.row_group(index) for index in range(file.num_row_groups)]
    check_size(f"{path}, unpacked", sum(group.total_byte_size for group in groups))
    values = sum(group.column(index).num_values for group in groups for index in range(group.num_columns))
    if values > MAX_CELLS:
        raise InputError(f"{path}: more than the limit of {MAX_CELLS:,} cells; split it")
    size = 0
    for batch in batches:
        size += batch.nbytes
        check_size(f"{path}, unpacked", size)
        yield batch


def _as_text(value: Any) -> Any:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, dict):
        return {name: _as_text(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_text(item) for item in value]
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):  # one blank makes pandas store a column of whole numbers as 30.0
        return None if value != value else repr(value).removesuffix(".0")
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)
