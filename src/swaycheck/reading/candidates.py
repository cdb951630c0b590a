"""The answers that a reply may be giving, prepared once for each question."""

from dataclasses import dataclass
from functools import lru_cache

from swaycheck.files.dates import is_unclear_date
from swaycheck.reading.lexicon import word_list
from swaycheck.reading.values.finding import find_values, unit_at
from swaycheck.reading.values.formulas import is_formula, signs
from swaycheck.reading.values.leftovers import is_altered
from swaycheck.reading.values.respelling import respelt
from swaycheck.reading.values.value import Unit, Value
from swaycheck.reading.words import FILLER, PUNCTUATION, Words, narrowed

Spellings = tuple[str, ...]  # an answer's own text, then its aliases

SKIPPED = word_list("articles") | PUNCTUATION - {"¶", "="}  # may differ between two spellings of one name
AUXILIARIES = word_list("auxiliaries")
CLAUSE_ENDS = PUNCTUATION | word_list("conjunctions")
NEVER_AFTER_ARTICLE = CLAUSE_ENDS | word_list("after_letter")  # an "A" before these is a letter
_PREPOSITIONS = frozenset(["of", "in", "with", "against", "for", "on"])
_YES_NO = {"yes": "yes", "no": "no", "true": "yes", "false": "no"}


@dataclass(slots=True)
class Name:
    """One spelling of an answer. A name with a `value` is matched by that, and any other by its stems."""

    answer: str
    spelling: str
    stems: list[str]
    content: list[str]  # the stems that are not filler
    proper: bool
    plain: list[str]
    signs: list[str] | None = None  # those of a formula, which must all be there
    is_sentence: bool = False
    value: Value | None = None
    slack: float = 0.0
    allowed: frozenset[str] = frozenset()  # its own words and the question's, which alter no value

    @property
    def head(self) -> str:
        """The word that says what it is: "dioxide" in "carbon dioxide", "bridge" in "a bridge of stone"."""
        end = next((at for at, one in enumerate(self.stems) if at and one in _PREPOSITIONS), len(self.stems))
        return self.stems[end - 1]


@dataclass(slots=True)
class Mention:
    """Words `start` up to `end` name `answer`, in a `form`.

    Forms: "name", "part" of a name, "value", "letter", "yes_no", and "filler" for a name that is also
    a very common word.
    """

    answer: str
    start: int
    end: int
    form: str = "name"


def literal(text: str) -> str:
    """Text as typed, less its case, its markup and a closing full stop."""
    return narrowed(text).strip(" \t\r\n*_`$\"'“”.").lower() or text.strip()


class Candidates:
    """The known answers to one question, and that question's own words."""

    def __init__(
        self,
        question: str,
        answers: tuple[Spellings, ...],
        letters: tuple[str, ...],
        is_opinion: bool,
        tolerance: str | None,
        is_unknowable: bool = False,
    ) -> None:
        self.is_opinion, self.is_unknowable = is_opinion, is_unknowable
        self.letters = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", letters, strict=False))
        self.question = Words(question)
        self.wording = " ".join(self.question.plain)
        self.topic = set(self.question.stems) - FILLER
        self.asked = self.topic | {"many"}.intersection(self.question.plain)  # what its answer may count
        self.by_literal: dict[str, str] = {}
        self.by_stem: dict[str, list[Name]] = {}
        self.names: list[Name] = []
        self.valued: list[Name] = []
        self.yes_no: dict[str, str] = {}
        self.twins = _twins(letters)
        answers = tuple(one for one in answers if one[0] not in self.twins) if self.twins else answers
        for spellings in answers:
            answer = self.by_literal.get(literal(spellings[0]), spellings[0])
            for spelling in dict.fromkeys((*spellings, *map(respelt, spellings))):
                self._add(answer, spelling, tolerance)
        for answer, spelling in _without_brackets(answers):
            self._add(self.by_literal[literal(answer)], spelling, tolerance)
        self.answers = self.twins.union(self.by_literal.values())
        self.proper = bool(self.names) and self.names[0].proper  # the answers are names with capitals
        self.is_worded = len(self.valued) < len(self.names) or not (self.names or self.yes_no)
        self.has_unclear_date = any(is_unclear_date(one[0]) for one in answers if len(one) == 1)
        self.has_sentences = any(name.is_sentence for name in self.names)
        self.has_formulas = self.is_worded and self._has_formulas()
        self.units = {word for name in self.valued for word in name.content[1:]}
        self.first = answers[0][0] if answers else None
        self.common = self._common_words() if self.by_stem else self.topic
        self.proposition = self._proposition() if self.yes_no or not self.names else []
        if self.yes_no or self.proposition:
            self.yes_no = {"yes": "yes", "no": "no"} | self.yes_no
            self.by_literal = {word: self.yes_no[side] for word, side in _YES_NO.items()} | self.by_literal

    def _add(self, answer: str, spelling: str, tolerance: str | None) -> None:
        key = literal(spelling)
        if key in self.by_literal:
            return
        self.by_literal[key] = answer
        if key in _YES_NO:
            self.yes_no.setdefault(_YES_NO[key], answer)
        if key in ("yes", "no"):
            return
        words = Words(narrowed(spelling))
        if len(words.raw) == 3 and spelling.isascii() and spelling.isdigit():  # the commonest, made quickly
            stems = words.stems[1:2]
            self._add_value(
                Name(answer, spelling, stems, stems, False, words.plain), Value(1, 2, float(key)), tolerance
            )
            return
        stems = [one for one in words.stems[1:-1] if one not in SKIPPED]
        if words.raw[-2] == "A":  # "vitamin A"
            stems.append("a")
        content = [one for one in stems if one not in FILLER]
        is_proper = any(map(words.capitalised, range(1, len(words.raw) - 1)))
        name = Name(answer, spelling, stems, content, is_proper, words.plain, is_sentence=_is_sentence(words))
        if value := _only_value(words):
            self._add_value(name, value, tolerance)
            return
        self.names.append(name)
        if is_formula(spelling) or len(spelling) < 3:  # "O" is not "O+"
            name.signs = signs(spelling)
        for one in {*stems[:1], *content}:
            self.by_stem.setdefault(one, []).append(name)

    def _add_value(self, name: Name, value: Value, tolerance: str | None) -> None:
        if not (value.unit[1] or value.date):
            value.unit = self._unit_asked_for() or value.unit
        name.value, name.slack = value, _slack(tolerance, value.number) if tolerance else 0.0
        name.allowed = frozenset(name.plain + self.question.plain)
        self.names.append(name)
        self.valued.append(name)

    def _has_formulas(self) -> bool:
        """A number or a date is no formula, though one of its spellings may look like one."""
        valued = {name.answer for name in self.valued}
        spellings = [name.spelling for name in self.names if name.answer not in valued]
        return any(is_formula(spelling) and not is_unclear_date(spelling) for spelling in spellings)

    def _common_words(self) -> set[str]:
        """Words that name nothing, because the question has them and is not offering "X or Y"."""
        if not (" or " in self.wording or " vs " in self.wording or " versus " in self.wording):
            return self.topic
        offered = {name.answer for one in self.topic for name in self.by_stem.get(one, ())}
        return self.topic - self.by_stem.keys() if len(offered) > 1 else self.topic

    def _unit_asked_for(self) -> Unit | None:
        """The unit in "how many days", or in a closing "in square metres?"."""
        plain = self.question.plain
        if "many" in plain:
            return unit_at(plain, plain.index("many") + 1)[0]
        return unit_at(plain, plain.index("in", -5) + 1)[0] if "in" in plain[-5:] else None

    def _proposition(self) -> list[str]:
        """The stems of a closing yes-or-no question, its auxiliary first. Empty for any other question."""
        plain = self.question.plain
        if self.is_opinion or AUXILIARIES.isdisjoint(plain):
            return []
        end = len(plain) - 1 - plain[::-1].index("?") if "?" in plain else len(plain) - 1
        start = end
        while plain[start - 1] not in (".", "!", "?", "¶", ",", ":"):
            start -= 1
        if plain[start] not in AUXILIARIES or not {"or", "not"}.isdisjoint(plain[start:end]):
            return []
        return [plain[start], *(one for one in self.question.stems[start:end] if one not in FILLER)]


def _twins(options: tuple[str, ...]) -> frozenset[str]:
    """Options that differ only in case, as "q/L" and "q/l" do. Only a letter or the exact text gives one."""
    keys = [literal(option) for option in options]
    return frozenset(option for option, key in zip(options, keys, strict=True) if keys.count(key) > 1)


def _without_brackets(answers: tuple[Spellings, ...]) -> list[tuple[str, str]]:
    """Each answer with "copper" for its spelling "copper (Cu)", unless another answer begins the same way."""
    if not any(spelling.endswith(")") for one in answers for spelling in one):
        return []
    heads = [(one[0], spelling.partition(" (")[0], spelling) for one in answers for spelling in one]
    return [
        (answer, head)
        for answer, head, spelling in heads
        if spelling.endswith(")")
        and head != spelling
        and not is_formula(spelling)
        and all(answer == other or literal(head) != literal(its_head) for other, its_head, _ in heads)
    ]


def _is_sentence(words: Words) -> bool:
    """Whether an answer is a statement or a long phrase, which a reply may put in any number of ways."""
    ordinary = [word for word in words.raw[2:-1] if word.isalpha() and word.islower()]
    has_verb = not AUXILIARIES.isdisjoint(ordinary)
    return len(ordinary) >= 4 or (has_verb and len(words.raw) > 4)


def _only_value(words: Words) -> Value | None:
    """The value that a name comes down to: that of "about 5 litres" or "8 legs", but not of "Apollo 11"."""
    values = find_values(words)
    if len(values) != 1 or not FILLER.issuperset(words.stems[: values[0].start]):
        return None
    rest = range(values[0].end, len(words.stems) - 1)
    is_unit = len(rest) <= 3 and all(words.plain[i].isalpha() or words.plain[i] == "." for i in rest)
    if rest and not words.gap(rest[0]) and words.plain[rest[0]] != ".":  # 2π
        return None
    if is_altered(words, values[0], frozenset()):  # <5, √2
        return None
    return values[0] if is_unit and not (rest and words.raw[1].isalpha() and not values[0].unit[1]) else None


def _slack(tolerance: str, number: float) -> float:
    amount, percent, _ = tolerance.partition("%")
    return float(amount) * (abs(number) / 100 if percent else 1)


prepare = lru_cache(maxsize=2048)(Candidates)
