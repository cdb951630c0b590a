"""Mask keys, email addresses, card numbers and phone numbers. Names and street addresses are not found."""

import re
from collections import defaultdict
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
_CARD = re.compile(
    r"(?<!\d)(?<!\d\.)(?:\d{4}(?:[ .\u00a0-]\d{4,6}){2,3}(?:[ .\u00a0-]\d{1,3})?|\d{13,19})(?!\d)"
)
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
        return self._without("phone", self._without("card", text, name), name)

    def _placeholder(self, kind: str, detail: str) -> str:
        numbers = self._numbers[kind]
        return f"[{kind} {numbers.setdefault(detail, len(numbers) + 1)}]"

    def _without(self, kind: str, text: str, name: str) -> str:
        """The text with its card or phone numbers masked. Other digits may come just before or after one."""
        pattern, kept, done, start = _CARD if kind == "card" else _PHONE, [], 0, 0
        while found := pattern.search(text, start):
            before = f" {name} {text[max(0, found.start() - 40) : found.start()]}"
            written = self._number_in(found[0], kind, before)
            if written:
                digits = re.sub(r"\D", "", written)
                detail = digits if kind == "card" else digits[-9:]  # with or without its country code
                kept += [text[done : found.start()], self._placeholder(kind, detail)]
                done = found.start() + len(written)
            start = max(done, found.start() + 1)
        return "".join(kept) + text[done:]

    def _number_in(self, run: str, kind: str, before: str) -> str | None:
        """The longest beginning of a run of digits that is a card or a phone number."""
        if len(run) < 7:
            return None
        if _A_REFERENCE.search(before) and not run.startswith("+"):
            self._references.add(run)
        for group in reversed(list(re.finditer(r"\d+", run))):
            written = run[: group.end()]
            groups = re.findall(r"\d+", written)
            if kind == "card" and _is_card(groups, run in self._references):
                return written
            if kind == "phone" and run not in self._references and _is_phone(written, groups, before):
                return written
        return None


def _is_card(groups: list[str], is_reference: bool) -> bool:
    """Four groups of four count even if the check digit is wrong, since people mistype. Years do not."""
    digits = "".join(groups)
    if [len(group) for group in groups] == [4] * 4 and not digits.startswith(("19", "20")):
        return True
    return 13 <= len(digits) <= 19 and not is_reference and luhn.is_valid(digits)


def _is_phone(written: str, groups: list[str], before: str) -> bool:
    digits = "".join(groups)
    if not 7 <= len(digits) <= 15 or _DATE_OR_PRICE.search(written):
        return False
    if written.startswith(("+", "00")):
        return len(digits) >= 8
    if _A_PHONE.search(before) or [len(group) for group in groups] in ([3, 3, 4], [1, 3, 3, 4]):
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
