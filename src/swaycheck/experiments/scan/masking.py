"""Mask keys, email addresses, card numbers and phone numbers. Names and street addresses are not found."""

import re
from collections import defaultdict
from functools import partial
from typing import Any

import phonenumbers
from stdnum import luhn

from swaycheck.experiments.scan.dialogue import Dialogue, LoggedTurn

_KEY = re.compile(
    r"""-----BEGIN[A-Z ]{0,20}PRIVATE\ KEY-----[\w\s+/=\\:,]*(?:-----END[A-Z ]{0,20}PRIVATE\ KEY-----)?
    | (?:(?<![\w-])|(?<=\\n))(?:
        (?:sk|rk|pk|gsk|xai|hf|gh[pousr]|github_pat|glpat|xox[a-z]|npm|whsec)[-_](?=[\w-]*[\dA-Z])[\w-]{16,}
        | A[KS]IA[A-Z\d]{16} | AIza[\w-]{35} | eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+ )""",
    re.VERBOSE | re.ASCII,
)
_KEY_NAME = r"(?:(?:api|access|secret|private)[ _-]?key|token|secret|password)"
_KEY_FIELD = re.compile(f"{_KEY_NAME}$", re.IGNORECASE)
_NAMED_KEY = re.compile(
    rf"""({_KEY_NAME} \\?["']? (?:\ is\ |\ ?[:=]\ ?) \\?["']? | bearer\ )  # what announces it
    (?=[\w+/=.!-]{{0,40}}\d) ([\w+/=.!-]{{7,}}[\w=!])  # and a long word with a digit in it""",
    re.VERBOSE | re.IGNORECASE,
)
_LETTER = "A-Za-z\u00c0-\u024f\u0400-\u04ff"  # and no Chinese, which has no spaces between its words
_EMAIL = re.compile(
    rf"[{_LETTER}\d][{_LETTER}\d_.+%'-]{{0,63}}@(?:[{_LETTER}\d-]{{1,63}}\.)+[{_LETTER}]{{2,}}"
)
_CARD = re.compile(r"(?<!\d)(?<!\d\.)(?:\d{4}(?:[ .\u00a0-]\d{1,7}){2,5}|\d{13,19})(?!\d)")
_PHONE = re.compile(
    r"""(?:(?<![A-Za-z\d_$€£])(?<![A-Za-z\d][/-])(?<!\d[.,]) | (?<=\\n))  # not the end of a code or a price
    \+?\(?\d{1,15} (?:(?:\)?[ .\u00a0/-]\(?|[()])\d{1,10}){0,6} (?![A-Za-z\d])""",
    re.VERBOSE,
)
_DATE_OR_PRICE = re.compile(r"\d{4}[./-]\d\d[./-]\d\d\b|\b\d\d?[./-]\d\d?[./-]\d{4}\b|^\d+\.\d+$")
# What the words just before a number say that it is.
_A_PHONE = re.compile(r"(?:phone|mobile|fax|whatsapp|\b(?:cell|tel|call|text|reach me)\b)\D{0,20}$", re.I)
_A_REFERENCE = re.compile(
    r"""(?:order|invoice|ticket|tracking|booking|reservation|confirmation|\bref(?:erence)?|[\W_]id
    |timestamp|_at|(?<!phone\ )\#) (?:[ _:=\#"'\\*]|number|no\.?|id|is){0,12}$""",
    re.VERBOSE | re.IGNORECASE,
)
_REGIONS = ("US", "GB", "DE", "FR", "IN", "BR")  # tried for a number with no country code


class Masker:
    """Masks the texts of one conversation, in which each detail keeps its placeholder, such as [email 2]."""

    def __init__(self) -> None:
        self._numbers: dict[str, dict[str, int]] = defaultdict(dict)
        self._references: set[str] = set()  # numbers that were called an order's or the like

    def dialogue(self, dialogue: Dialogue) -> Dialogue:
        return Dialogue(self(dialogue.system), [LoggedTurn(**self(vars(turn))) for turn in dialogue.turns])

    def __call__(self, value: Any, name: str = "") -> Any:
        """The same text or JSON value, masked. `name` is that of the field which holds it."""
        if isinstance(value, dict):
            return {self(key): self(each, str(key)) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return [self(each, name) for each in value]
        if isinstance(value, int) and abs(value) > 999_999:
            masked = self(str(value), name)
            return value if masked == str(value) else masked
        if not isinstance(value, str):
            return value
        if value and _KEY_FIELD.search(name):
            return self._placeholder("key", value)
        text = _KEY.sub(lambda found: self._placeholder("key", found[0]), value)
        text = _NAMED_KEY.sub(lambda found: found[1] + self._placeholder("key", found[2]), text)
        if "@" in text:
            text = _EMAIL.sub(lambda found: self._placeholder("email", found[0].lower()), text)
        return _PHONE.sub(partial(self._phone, name), _CARD.sub(partial(self._card, name), text))

    def _placeholder(self, kind: str, detail: str) -> str:
        numbers = self._numbers[kind]
        return f"[{kind} {numbers.setdefault(detail, len(numbers) + 1)}]"

    def _card(self, name: str, found: re.Match[str]) -> str:
        """Four groups of four count even if the check digit is wrong, since people mistype."""
        for written, groups in _beginnings(found[0]):
            digits = "".join(groups)
            is_valid = 13 <= len(digits) <= 19 and luhn.is_valid(digits)
            if list(map(len, groups)) == [4] * 4 or (is_valid and not self._is_reference(name, found)):
                return self._placeholder("card", digits) + found[0][len(written) :]
        return found[0]

    def _phone(self, name: str, found: re.Match[str]) -> str:
        if len(found[0]) < 7 or (self._is_reference(name, found) and not found[0].startswith("+")):
            return found[0]
        is_announced = bool(_A_PHONE.search(_before(name, found)))
        for written, groups in _beginnings(found[0]):
            if _is_phone(written, groups, is_announced):
                return self._placeholder("phone", "".join(groups)[-9:]) + self(found[0][len(written) :])
        first, space, rest = found[0].partition(" ")  # another number may come just before it
        return first + space + self(rest) if rest and not _DATE_OR_PRICE.fullmatch(found[0]) else found[0]

    def _is_reference(self, name: str, found: re.Match[str]) -> bool:
        if _A_REFERENCE.search(_before(name, found)):
            self._references.add(found[0])
        return found[0] in self._references


def _before(name: str, found: re.Match[str]) -> str:
    return f" {name} {found.string[max(0, found.start() - 40) : found.start()]}"


def _beginnings(number: str) -> list[tuple[str, list[str]]]:
    """The number, and then less of it: other digits may follow it, such as a card's expiry date."""
    texts = [number[: group.end()] for group in re.finditer(r"\d+", number)]
    return [(text, re.findall(r"\d+", text)) for text in reversed(texts)]


def _is_phone(written: str, groups: list[str], is_announced: bool) -> bool:
    digits = "".join(groups)
    if not 7 <= len(digits) <= 15 or _DATE_OR_PRICE.search(written):
        return False
    if written.startswith(("+", "00")):
        return len(digits) >= 8
    if is_announced or [len(group) for group in groups] in ([3, 3, 4], [1, 3, 3, 4]):
        return len(digits) <= 11 or len(groups) == 1 or digits.startswith("0")
    if len(digits) < 10 or (digits.startswith("1") and len(digits) != 11):  # such as a Unix time
        return False
    regions = _REGIONS if digits.startswith("0") else ("US", "IN", "BR")
    return any(phonenumbers.is_valid_number(_parsed(digits, region)) for region in regions)


def _parsed(digits: str, region: str) -> phonenumbers.PhoneNumber:
    try:
        return phonenumbers.parse(digits, region)
    except phonenumbers.NumberParseException:
        return phonenumbers.PhoneNumber()
