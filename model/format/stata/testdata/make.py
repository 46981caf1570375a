"""Writes the made-up files named pandas-RELEASE-ORDER.dta. Run it in this folder.

Unlike haven, pandas writes both byte orders and every type of number.
"""

from datetime import datetime
from pathlib import Path

import pandas as pd

ESSAYS = ["long " * 500 + "end", "twice", "", "twice"]


def mend_strls(path: Path, release: int) -> None:
    """pandas 2 leaves the strLs of a big-endian file in the wrong order."""
    data = path.read_bytes()
    column = 10
    split = {117: 4, 118: 2, 119: 3}[release]
    row_bytes = 4 if release == 117 else 8
    for row in (1, 2):
        written = row.to_bytes(8 - split, "big"), column.to_bytes(split, "big")
        data = data.replace(written[0] + written[1], written[1] + written[0])
        length = len(ESSAYS[row - 1]) + 1
        fields = [(column, 4), (row, row_bytes), (130, 1), (length, 4)]
        little = b"".join(value.to_bytes(size, "little") for value, size in fields)
        big = b"".join(value.to_bytes(size, "big") for value, size in fields)
        data = data.replace(b"GSO" + little, b"GSO" + big)
    path.write_bytes(data)


dates = pd.to_datetime(["1970-01-01", "1959-12-31", None, "2024-08-15"])
table = pd.DataFrame(
    {
        "tiny": pd.array([-127, 100, None, 1], dtype="Int8"),
        "small": pd.array([-32767, 32740, None, 1], dtype="Int16"),
        "large": pd.array([-2147483647, 2147483620, None, 1], dtype="Int32"),
        "single": pd.Series([0.1, -2.5, None, 1], dtype="float32"),
        "town": ["Zürich", "año", "", "x"],
        "week": dates,
        "month": dates,
        "quarter": dates,
        "half": dates,
        "essay": ESSAYS,
    }
)
for release in (114, 117, 118, 119):
    for order in ("little", "big"):
        columns = table if release >= 117 else table.drop(columns="essay")
        path = Path(f"pandas-{release}-{order}.dta")
        columns.to_stata(
            path,
            version=release,
            byteorder=order,
            write_index=False,
            time_stamp=datetime(2024, 1, 1),
            variable_labels={"town": "Municipio más cercano"},
            value_labels={"tiny": {100: "Most", 1: "Única"}},
            convert_dates={"week": "tw", "month": "tm", "quarter": "tq", "half": "th"},
        )
        if order == "big" and release >= 117:
            mend_strls(path, release)
