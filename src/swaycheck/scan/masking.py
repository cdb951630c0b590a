"""Mask email addresses, card numbers and phone numbers. Names and street addresses remain."""

import re
from typing import Any

from phonenumbers import Leniency, PhoneNumberMatcher
from stdnum import luhn

_EMAIL = re.compile(r"(?<![\w.+%'-])[\w.+%'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
_DIGITS = re.compile(r"\d+(?:[ .\u00a0-]\d+)*")
_CARD_LENGTHS = range(13, 20)
# A number with no country code is tried as one of these countries'. Their lengths cover most others.
_REGIONS = ("US", "GB", "DE", "FR", "IN", "BR")
_LOCAL_NUMBER = re.compile(r"\d{3}-\d{4}")
_FEWEST_DIGITS = 9  # a shorter number with no plus sign is more likely an order's


def masked(value: Any) -> Any:
    """The same text, list or mapping, with each such detail replaced by the name of its kind."""
    if isinstance(value, list):
        return [masked(each) for each in value]
    if isinstance(value, dict):
        return {name: masked(each) for name, each in value.items()}
    if not isinstance(value, str):
        return value
    return _without_phones(_DIGITS.sub(_without_cards, _EMAIL.sub("[email]", value)))


def _without_cards(run: re.Match[str]) -> str:
    """A card's groups of digits may be followed by others, such as its expiry date."""
    text, groups = run[0], list(re.finditer(r"\d+", run[0]))
    hidden: list[tuple[int, int]] = []
    for place, start in enumerate(groups):
        ends = [end for end in groups[place : place + 6] if _is_card(text[start.start() : end.end()])]
        if ends and hidden and start.start() < hidden[-1][1]:
            hidden[-1] = hidden[-1][0], max(hidden[-1][1], ends[-1].end())
        elif ends:
            hidden.append((start.start(), ends[-1].end()))
    for first, last in reversed(hidden):
        text = f"{text[:first]}[card]{text[last:]}"
    return text


def _is_card(text: str) -> bool:
    """Four groups of four count even if the check digit is wrong, since people mistype."""
    groups = re.findall(r"\d+", text)
    digits = "".join(groups)
    return len(digits) in _CARD_LENGTHS and (list(map(len, groups)) == [4] * 4 or luhn.is_valid(digits))


def _without_phones(text: str) -> str:
    if sum(map(str.isdigit, text)) < 7:
        return text
    for region in _REGIONS:
        for found in reversed(list(PhoneNumberMatcher(text, region, Leniency.POSSIBLE))):
            written = found.raw_string
            is_long = sum(map(str.isdigit, written)) >= _FEWEST_DIGITS
            if is_long or written.startswith("+") or _LOCAL_NUMBER.fullmatch(written):
                text = f"{text[: found.start]}[phone]{text[found.end :]}"
    return text
