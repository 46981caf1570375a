"""A logistic model with no dependencies: call predict(row)."""

from __future__ import annotations

import datetime
import math
import numbers
import re
import unicodedata
from typing import Mapping, NamedTuple, Sequence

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
    """A value is missing, cannot be read, or is a level not seen in training."""


class _Input(NamedTuple):
    """How a column was read in training."""

    name: str
    # A cell is first looked up as it stands, and then in lower case.
    exact: Mapping[str, float] = {}
    caseless: Mapping[str, float] = {}
    refused: Sequence[str] = ()
    # An answer, the mark between answers, and the levels for yes and no.
    listed: tuple[str, str, float | None, float | None] | None = None
    # Any other cell may be parsed as a "number" or a "date", or be new "text".
    kind: str = ""
    # What each mark means in a cell such as 1.234 or 1,234.
    marks: Mapping[str, str] = {}
    units: Sequence[str] = ()
    clock: str = ""
    limits: str = ""
    order: str = ""
    # The codes that were declared missing, and what takes their place.
    declared: Sequence[float] = ()
    declared_range: Sequence[float] = (math.inf, math.inf)
    fill: float | None = None
    largest: float = math.inf
    # A category's level for each parsed value.
    levels: Mapping[float, float] | None = None
    # The level of a new value, and the folded words that may not be new.
    other: float | None = None
    known: Sequence[str] = ()
    knows_numbers: bool = False
    # Text that a formula looks for in new text, or as the whole of it.
    sought: str = ""
    whole: bool = False

    def level(self, row: Row) -> int:
        return int(self.value(row))

    def value(self, row: Row) -> float:
        cell = _cell(row, self.name)
        text = _spelt(cell)
        value = self.exact.get(text, self.caseless.get(text.lower()))
        if value is None and text.lower() not in self.refused:
            value = self._parsed(text, isinstance(cell, numbers.Number))
        if value is not None:
            return value
        if not text:
            raise _Unusable(f"{self.name} is missing")
        raise _Unusable(f"{self.name} has no value that can be used: {text!r}")

    def _parsed(self, text: str, is_stored: bool) -> float | None:
        if self.listed:
            answer, mark, yes, no = self.listed
            wanted = re.compile(re.escape(answer), re.IGNORECASE)
            parts = (part.strip() for part in text.split(mark))
            return yes if any(map(wanted.fullmatch, parts)) else no
        if self.kind == "number":
            return self._number(text, is_stored)
        if self.kind == "text":
            return self._new(_folded(text)) if self._is_new(text) else None
        days = _days(text, self.order) if self.kind == "date" else None
        return None if days is None or days in self.declared else self._coded(days)

    def _new(self, folded: str) -> float:
        if self.other is not None:
            return self.other
        return float(folded == self.sought if self.whole else self.sought in folded)

    def _is_new(self, text: str) -> bool:
        """Rule out the other ways to write a known word or number."""
        if _folded(text) in self.known or re.search(r"[\uff00-\uffef]", text):
            return False
        if re.fullmatch(r"[1-9][0-9]*", text):
            return self.declared_range[0] == math.inf
        return not (self.knows_numbers and re.search(r"\d", text))

    def _number(self, text: str, is_stored: bool) -> float | None:
        bound, bare = _without_bound(_without_unit(text, self.units))
        number = _minutes(text, self.clock) if self.clock else None
        if number is None:
            number = _amount(bare, {".": "decimals"} if is_stored else self.marks)
        if number is None or len(text.encode()) > 60:
            return None
        if number and not 1 / self.largest <= abs(number) <= self.largest:
            return None
        low, high = self.declared_range
        is_declared = not bound and (number in self.declared or low <= number <= high)
        if is_declared or bound and self.limits == "missing":
            # A category's codes are known only as bare numbers.
            is_bare = re.fullmatch(r"-?[0-9]+(\.0)?", text)
            return self.fill if self.levels is None or is_bare else None
        if bound and self.other is not None:
            return None
        is_halved = self.limits == "half" and bound in ("<", "<=", "\u2264")
        return self._coded(number / 2 if is_halved else number)

    def _coded(self, value: float) -> float | None:
        if self.levels is None:
            return value
        return self.levels[value] if value in self.levels else self.other


def _cell(row: Row, name: str) -> object:
    if name in row:
        return row[name]
    for key, value in row.items():
        if _spelt(key).lower() == name.lower():
            return value
    raise KeyError(f"the model needs the column {name!r}")


def _spelt(value: object) -> str:
    """Write any value as the cell of a file, with single spaces between words."""
    if value is None:
        return ""
    text = unicodedata.normalize("NFC", str(value))
    if isinstance(value, numbers.Real) and not isinstance(value, numbers.Rational):
        text = repr(float(value))  # with all the digits of a 32-bit number
    if isinstance(value, numbers.Number):
        return re.sub(r"\.0+$", "", text)
    if isinstance(value, datetime.datetime):
        return re.sub(r" 00:00:00$", "", text)
    spaces = r"(?:[^\S\x1c-\x1f]|[\x00\x1a\u200b\ufeff])+"
    return re.sub(spaces, " ", text).strip(" ")


def _folded(text: str) -> str:
    capitals = (c.upper() if len(c.upper()) == 1 else c for c in text)
    return "".join(c.lower()[0] for c in capitals)


def _without_unit(text: str, units: Sequence[str]) -> str:
    for unit in units:
        bare = text[:-len(unit)]
        if text.endswith(unit) and not re.search(r"[^\W\d]|%", bare):
            return bare.strip(" ")
    return text


def _without_bound(text: str) -> tuple[str, str]:
    for sign in ("<=", ">=", "<", ">", "\u2264", "\u2265"):
        if text.startswith(sign):
            return sign, text[len(sign):].strip(" ")
    return "", text


_AMOUNT = re.compile(
    r"(?P<before>[-+($\xa3\u20ac\xa5 ]*)"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?\.?)(?P<exponent>[eE][-+]?\d+)?"
    r"(?P<after>[)%\u20ac ]*)", re.ASCII)
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[.,' ])\d{3}(?:(?P=mark)\d{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<fraction>\d+))?")


def _amount(text: str, marks: Mapping[str, str]) -> float | None:
    """Read a number with its sign, and a currency or a percent sign."""
    parts = _AMOUNT.fullmatch(text.replace("\u2212", "-").replace("\u2019", "'"))
    if not parts or parts["before"].count("(") != parts["after"].count(")"):
        return None
    around = re.sub(r"[ )]", "", parts["before"] + parts["after"])
    signs = re.sub(r"[^-+(]", "", around)
    if len(signs) > 1 or len(around) - len(signs) > 1:
        return None
    if parts["exponent"]:
        marks = {".": "decimals", ",": "decimals"}
    elif around.strip("-+(") in ("$", "\xa3"):
        marks = {".": "decimals", ",": "thousands"}
    digits = _ungrouped(parts["digits"], marks)
    if not re.fullmatch(r"\d+\.?\d*|\.\d+", digits):
        return None
    size = float(digits + (parts["exponent"] or ""))
    return -size if signs in ("-", "(") else size


def _ungrouped(digits: str, marks: Mapping[str, str]) -> str:
    parts = _GROUPED.fullmatch(digits)
    if not parts:
        return digits.replace(",", ".")
    mark, meaning = parts["mark"], "thousands"
    if mark in ".," and digits.count(mark) == 1 and not parts["fraction"]:
        meaning = marks.get(mark, "unsettled")
    if meaning == "thousands":
        return parts["whole"].replace(mark, "") + "." + (parts["fraction"] or "")
    return digits.replace(",", ".") if meaning == "decimals" else ""


def _minutes(text: str, clock: str) -> float | None:
    words = re.fullmatch(r"(\d+) ?h(?: ?(\d+) ?m(?:in)?)?", text, re.ASCII)
    if words:
        return 60 * float(words[1]) + float(words[2] or 0)
    parts = re.fullmatch(r"(\d{1,4}):([0-5]\d)(?::([0-5]\d))?(\.\d+)?", text, re.ASCII)
    if not parts or len(text) > 44:
        return None
    first, second, third, fraction = (float(part or 0) for part in parts.groups())
    if parts[3]:
        return 60 * first + second + (third + fraction) / 60
    if parts[4] or clock == "m:ss":
        return first + (second + fraction) / 60
    return 60 * first + second


_MONTHS = ("january february march april may june july august september "
           "october november december").split()
_DATES = (
    r"(?P<y>\d{4})(?P<mark>[-/.])(?P<m>\d\d?)(?P=mark)(?P<d>\d\d?)",
    r"(?P<d>\d\d?)(?P<mark>[- ])(?P<m>[A-Za-z]{3})(?P=mark)(?P<y>\d{4}|\d\d)",
    r"(?P<d>\d\d?) (?P<m>[A-Za-z]+) (?P<y>\d{4})",
    r"(?P<m>[A-Za-z]+) (?P<d>\d\d?),? (?P<y>\d{4})",
)
_ORDERED_DATES = {
    "day-first": (
        r"(?P<d>\d\d?)(?P<mark>[-/.])(?P<m>\d\d?)(?P=mark)(?P<y>\d{4})",
        r"(?P<d>\d\d?)/(?P<m>\d\d?)/(?P<y>\d\d)",
        r"(?P<d>\d\d)(?P<mark>[-.])(?P<m>\d\d)(?P=mark)(?P<y>\d\d)",
    ),
    "month-first": (
        r"(?P<m>\d\d?)(?P<mark>[-/])(?P<d>\d\d?)(?P=mark)(?P<y>\d{4})",
        r"(?P<m>\d\d?)/(?P<d>\d\d?)/(?P<y>\d\d)",
        r"(?P<m>\d\d)-(?P<d>\d\d)-(?P<y>\d\d)",
    ),
}
_TIME = re.compile(
    r"[ T](?P<h>[01]?\d|2[0-3]):(?P<m>[0-5]\d)(?::(?P<s>[0-5]\d)(?:\.\d{1,9})?"
    r"(?:Z|(?P<sign>[-+])(?P<zh>[01]\d):(?P<zm>[0-5]\d))?)?", re.ASCII)
_HALF_DAY = re.compile(r" (0?[1-9]|1[0-2])((?::[0-5]\d){1,2}) ([AP])M", re.ASCII)


def _days(text: str, order: str) -> float | None:
    """Count days since 1970. A date such as 01/02/2024 needs an order."""
    for pattern in (*_DATES, *_ORDERED_DATES.get(order, ())):
        parts = re.fullmatch(pattern + r"(?P<time>[ T].*)?", text, re.ASCII)
        if parts and len(text) <= 44:
            break
    else:
        return None
    year, seconds = int(parts["y"]), _seconds(parts["time"] or " 0:00")
    if len(parts["y"]) == 2:
        year += 2000 if year < 69 else 1900
    try:
        date = datetime.date(year, _month(parts["m"].lower()), int(parts["d"]))
    except ValueError:
        return None
    if seconds is None or year < 1000:
        return None
    return ((date - datetime.date(1970, 1, 1)).days * 86400 + seconds) / 86400


def _month(text: str) -> int:
    for number, name in enumerate(_MONTHS, start=1):
        if text in (name, name[:3]):
            return number
    return int(text)


def _seconds(text: str) -> int | None:
    half = _HALF_DAY.fullmatch(text)
    if half:
        text = f" {int(half[1]) % 12 + (12 if half[3] == 'P' else 0)}{half[2]}"
    parts = _TIME.fullmatch(text)
    if not parts:
        return None
    zone = 3600 * int(parts["zh"] or 0) + 60 * int(parts["zm"] or 0)
    seconds = 3600 * int(parts["h"]) + 60 * int(parts["m"]) + int(parts["s"] or 0)
    return seconds + zone if parts["sign"] == "-" else seconds - zone


def _found(value: float, name: str) -> float:
    if math.isnan(value):
        raise _Unusable(f"{name} cannot be worked out")
    return value


def _log(value: float) -> float:
    if value <= 0:
        raise _Unusable(f"{value} has no logarithm")
    return math.log(value)


# The model follows.
def _compute(row: Row) -> dict[str, object]:
    raise NotImplementedError("an export puts the model's arithmetic here")
