"""Writes the made-up files of these tests with pyarrow. Run it in this folder."""

import math
import uuid
from datetime import date, datetime, time, timedelta
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq


def decimals(first: str, last: str, precision: int, scale: int) -> object:
    values = [Decimal(first), None, Decimal(last)]
    return pa.array(values, pa.decimal128(precision, scale))


def write_types() -> None:
    moments = [datetime(1969, 12, 31, 12), None, datetime(2000, 1, 1, 6)]
    times = [time(0, 1, 30), None, time(12)]
    spans = [timedelta(seconds=-90), None, timedelta(days=2)]
    identifier = uuid.UUID("00112233-4455-6677-8899-aabbccddeeff").bytes
    table = pa.table(
        {
            "truth": [True, None, False],
            "int8": pa.array([-128, None, 127], pa.int8()),
            "int64": [-(2**53), None, 2**53 + 1],
            "uint32": pa.array([2**32 - 1, None, 0], pa.uint32()),
            "uint64": pa.array([2**64 - 1, None, 7], pa.uint64()),
            "half": pa.array(np.array([-1.5, math.inf, 2**-24], np.float16)),
            "single": pa.array([0.1, math.nan, -2.5], pa.float32()),
            "double": [math.inf, -math.inf, 0.1],
            "narrow": decimals("-1.10", "0.07", 5, 2),
            "middle": decimals("9007199254740993.0", "-12.5", 18, 1),
            "wide": decimals("-0.1", "-12345678901234567891", 38, 18),
            "day": [date(1969, 12, 31), None, date(2024, 2, 29)],
            "ms": pa.array(moments, pa.timestamp("ms")),
            "us": pa.array(moments, pa.timestamp("us", "Asia/Tokyo")),
            "ns": pa.array(moments, pa.timestamp("ns", "UTC")),
            "time_ms": pa.array(times, pa.time32("ms")),
            "time_ns": pa.array(times, pa.time64("ns")),
            "span_s": pa.array(spans, pa.duration("s")),
            "span_ms": pa.array(spans, pa.duration("ms")),
            "list": [[1, 2], None, []],
            "struct": [{"a": 1, "b": {"c": "x"}}, None, None],
            "text": ["Zürich", None, "padded  "],
            "bytes": [b"plain", None, b"\xff\x00"],
            "uuid": pa.array([identifier, None, None], pa.uuid()),
            "nothing": pa.nulls(3),
        }
    )
    pq.write_table(table, "types.parquet", write_statistics=False)
    pq.write_table(
        table,
        "types-plain.parquet",
        compression="none",
        use_dictionary=False,
        store_decimal_as_integer=True,
        data_page_version="2.0",
    )
    pq.write_table(
        table.select(["ns"]),
        "int96.parquet",
        use_deprecated_int96_timestamps=True,
        store_schema=False,
    )
    pq.write_table(table.select(["list"]), "nested.parquet")


def write_pandas() -> None:
    levels = ["low", "mid", "high"]
    grade = pd.Categorical(["high", "low", "mid"], levels, ordered=True)
    frame = pd.DataFrame({"grade": grade, "age": [30, 40, 50]}, index=[7, 3, 4])
    table = pa.Table.from_pandas(frame)
    age = table.field("age").with_metadata({"label": "Age in years"})
    pq.write_table(table.cast(table.schema.set(1, age)), "pandas.parquet")


def write_layouts() -> None:
    """The same rows in many pages and groups, under each codec and encoding."""
    rows = range(300)
    table = pa.table(
        {
            "row": pa.array(rows, pa.int32()),
            "square": [None if i % 7 == 0 else -i * i for i in rows],
            "quarter": [i % 9 / 4 for i in rows],
            "third": [None if 100 <= i < 200 else i % 3 == 0 for i in rows],
            "name": [None if i % 5 == 0 else f"name {i // 2}" for i in rows],
            "code": ["x" * (i % 4) for i in rows],
            "pair": pa.array([b"%02d" % (i // 3) for i in rows], pa.binary(2)),
        }
    )
    table = table.cast(table.schema.set(0, table.field(0).with_nullable(False)))
    small = {
        "row_group_size": 200,
        "data_page_size": 200,
        "write_batch_size": 30,
        "write_statistics": False,
        "store_schema": False,
    }
    for codec in ("none", "snappy", "gzip", "brotli", "zstd", "lz4"):
        pq.write_table(
            table,
            f"rows-{codec}.parquet",
            compression=codec,
            dictionary_pagesize_limit=400,
            write_page_checksum=codec == "gzip",
            **small,
        )
    pq.write_table(
        table,
        "rows-delta.parquet",
        compression="none",
        use_dictionary=False,
        data_page_version="2.0",
        column_encoding={
            "row": "DELTA_BINARY_PACKED",
            "square": "DELTA_BINARY_PACKED",
            "quarter": "BYTE_STREAM_SPLIT",
            "third": "RLE",
            "name": "DELTA_BYTE_ARRAY",
            "code": "DELTA_LENGTH_BYTE_ARRAY",
            "pair": "DELTA_BYTE_ARRAY",
        },
        **small,
    )
    pq.write_table(table, "rows-v1.parquet", version="1.0", **small)
    pq.write_table(table, "rows-v2.parquet", data_page_version="2.0", **small)
    pq.write_table(table.slice(0, 0), "empty.parquet")


def write_large() -> None:
    """Small files that unpack to more than the limits."""
    cell = pa.table({"text": ["x" * (2**20 + 1)]})
    pq.write_table(cell, "long-cell.parquet", compression="zstd")
    row = pa.table({f"c{i}": ["x" * 2**20] for i in range(17)})
    pq.write_table(row, "long-row.parquet", compression="zstd")
    repeats = pa.DictionaryArray.from_arrays([0] * 10_000, ["x" * 2**20])
    pq.write_table(pa.table({"text": repeats}), "bomb.parquet", compression="zstd")


def write_benchmark() -> None:
    """One group of rows, which the benchmark repeats."""
    random = np.random.default_rng(1)
    count = 5000
    table = pa.table(
        {
            "number": random.normal(size=count).round(2),
            "code": random.integers(1, 6, count),
            "text": random.choice(["north", "south", "east", "west"], count),
        }
    )
    pq.write_table(table, "benchmark.parquet", store_schema=False)


write_types()
write_pandas()
write_layouts()
write_large()
write_benchmark()
