"""Put a lone value, as a spreadsheet or another country writes it, into the form that the reader knows.

Only a whole answer is respelt. Within prose, 3,5 is as likely a list or a pair of coordinates.
"""

import re

from swaycheck.files.dates import without_midnight

# Exactly three digits after a comma are thousands, unless the rest rules that out: 0,125 or 1.000,125.
_DECIMAL_COMMA = re.compile(
    r"(?P<before>[-−$€£ ]{0,3})(?P<whole>\d{1,3}(?:[. \u00a0\u202f]\d{3}){1,8}|0|\d{1,30}(?!,\d{3}(?!\d)))"
    r",(?P<after>\d{1,30}[^\d,]{0,30})"
)
_YEARS = re.compile(r"(1\d|20)(\d\d)[-–](\d\d)")  # 1951-52, and not the month 2003-11
_APOSTROPHE = re.compile(r"(?<=\d)['’](?=\d{3}(?!\d))")


def respelt(text: str) -> str:
    if text.isalnum():
        return text
    text = without_midnight(text)
    if found := _DECIMAL_COMMA.fullmatch(text):
        text = f"{found['before']}{''.join(filter(str.isdigit, found['whole']))}.{found['after']}"
    if years := _YEARS.fullmatch(text):
        return f"{years[1]}{years[2]}-{years[1]}{years[3]}" if years[3] > max(years[2], "12") else text
    return _APOSTROPHE.sub(",", text)
