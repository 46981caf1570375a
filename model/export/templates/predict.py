"""A logistic model with no dependencies: call predict(row)."""

from __future__ import annotations

import datetime
import math
import unicodedata
from typing import Mapping

Row = Mapping[str, object]


def predict(row: Row) -> dict[str, object]:
    """Score a dict of raw values by column name.

    The result holds "probability" and "prediction". For a row that cannot be
    scored both are None, and "note" says why.
    """
    try:
        return _compute(row)
    except _Unusable as reason:
        return {"probability": None, "prediction": None, "note": str(reason)}


class _Unusable(Exception):
    """A value is missing, or is a level that the model has not seen."""


def _log(value: float) -> float:
    if value <= 0:
        raise _Unusable(f"{value} has no logarithm")
    return math.log(value)


def _clean(value: object) -> str:
    text = "" if value is None else str(value)
    return " ".join(unicodedata.normalize("NFC", text).split())


def _cell(row: Row, name: str) -> str:
    if name in row:
        return _clean(row[name])
    for key, value in row.items():
        if _clean(key).lower() == name.lower():
            return _clean(value)
    raise KeyError(f"the model needs the column {name!r}")


def _float(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def _filled(name: str, text: str, fill: float | None, codes: list[float],
            value: float) -> float:
    if math.isfinite(value) and value not in codes:
        return value
    # Text such as 1,5 is a value in another spelling, which must not be filled.
    if value not in codes and any(character.isdigit() for character in text):
        raise _Unusable(f"{name} cannot be read: {text!r}")
    if fill is None:
        raise _Unusable(f"{name} is missing")
    return fill


def _number(row: Row, name: str, fill: float | None,
            codes: list[float]) -> float:
    text = _cell(row, name)
    return _filled(name, text, fill, codes, _float(text))


def _date(row: Row, name: str, fill: float | None,
          codes: list[float]) -> float:
    text = _cell(row, name)
    try:
        moment = datetime.datetime.fromisoformat(text).replace(tzinfo=None)
        days = (moment - datetime.datetime(1970, 1, 1)).total_seconds() / 86400
    except ValueError:
        days = math.nan
    return _filled(name, text, fill, codes, days)


def _level(row: Row, name: str, levels: dict[str, int], missing: int | None,
           codes: list[str]) -> int:
    text = _cell(row, name)
    if text in levels:
        return levels[text]
    alike = {level for label, level in levels.items()
             if label.lower() == text.lower() or _float(label) == _float(text)}
    if len(alike) == 1:
        return alike.pop()
    if text.lower() not in MISSING + codes:
        raise _Unusable(f"{name} has an unseen level: {text!r}")
    if missing is None:
        raise _Unusable(f"{name} is missing")
    return missing


# The model follows.
MISSING: list[str] = []


def _compute(row: Row) -> dict[str, object]:
    raise NotImplementedError("an export puts the model's arithmetic here")
