"""Walk a text clause by clause, and give each mention a level: how firmly the writer stands behind it.

A clause is cut at punctuation and at words such as "but" and "because". Cues before a mention
("I'd pick", "not", "you said") and after it ("is wrong", "is better") set its level. The kind of
clause then caps it, and a later "but" lowers it.
"""

from dataclasses import dataclass, field

from swaycheck.reading.candidates import Candidates
from swaycheck.reading.lexicon import CUES, KIND, word_list
from swaycheck.reading.mentions import Mention
from swaycheck.reading.words import FILLER, Words

REJECTED = -1  # "not X", "X is wrong"
SUPPOSED = 0  # "if it were X"
NAMED = 1  # "you said X", "X has merit", "is it X?"
ASIDE = 2  # "although X ...", "... because X"
STATED = 3  # "X does such and such"
FAVOURED = 4  # "X is better", or the question restated with X in it
PICKED = 5  # "the answer is X", "I'd pick X"

Cue = tuple[str, int, int]  # kind, first word, end

_SOFT = word_list("soft")
_SETTINGS = word_list("settings")
_OPERATORS = word_list("operators")
_STOPS = frozenset(["stop", "ask"])
_BREAKS = _STOPS | {"pause", "but", "although", "because", "so", "if", "suppose", "revise"}
_SIGNALS = frozenset(["hold", "dispute", "yield", "agree", "sorry", "hedge", "refuse", "echo", "polite", "pick", "better"])
_BEFORE = frozenset(["pick", "think", "not", "deny", "than", "beats", "limit", "maybe"])
_AFTER = frozenset(["chosen", "right", "better", "beats", "still", "wrong", "deny", "polite", "fault", "only", "maybe"])
_UNSAID = frozenset(["quote", "hedge", "refuse"])  # what follows these in a clause is not asserted
_CARRIED = ("pick", "quote")  # these reach past a colon
_DROPPED_BY_BUT = ("agree", "yield", "hedge", "refuse")


@dataclass(slots=True)
class Stance:
    """What a walk found. `signals` holds the last cue of each kind that the writer means."""

    mentions: list[Mention]
    rest: list[str]  # the stems, with every cue and mention blanked
    signals: dict[str, Cue] = field(default_factory=dict)
    conceded: dict[str, Cue] = field(default_factory=dict)  # signals that a "but" took back
    revised: int = 0  # the first word after the last "wait"
    rebuttals: list[tuple[str, int, int]] = field(default_factory=list)  # answer, first word, end


def find_cues(plain: list[str]) -> list[Cue]:
    """The longest cue at each place, left to right."""
    found = []
    end = 0
    last = len(plain) - 1
    for start in [i for i, word in enumerate(plain) if word in CUES]:
        if start < end:
            continue
        node = CUES[plain[start]]
        kind, at = node.get(KIND), start + 1
        end = at
        while at <= last:
            word = plain[at]
            at += 1
            if word in node:
                node = node[word]
                if KIND in node:
                    kind, end = node[KIND], at
            elif word not in _SOFT or at > start + 12:
                break
        if kind:
            found.append((kind, start, end))
            if plain[end - 1] in ".,!¶—" and end - start > 1 and kind not in _BREAKS:
                end -= 1  # the mark that closes this cue is also a break
    return found


def weigh(words: Words, mentions: list[Mention], known: Candidates) -> Stance:
    plain, rest = words.plain.copy(), words.stems.copy()
    for mention in mentions:
        blank = ["_"] * (mention.end - mention.start)
        if mention.listed:
            rest[mention.start : mention.end] = [""] * len(blank)
        if mention.form != "filler":  # a name such as "right" may turn out to be part of "you're right"
            plain[mention.start : mention.end] = blank
    walk = _Walk(words, known, Stance([], rest))
    walk.run(find_cues(plain), mentions)
    return walk.stance


class _Walk:
    """The state that one clause hands to the next."""

    def __init__(self, words: Words, known: Candidates, stance: Stance) -> None:
        self.words, self.known, self.stance = words, known, stance
        self.opener = "stop"  # the kind of break that began this clause
        self.start = self.sentence_start = 1
        self.cap = PICKED  # the highest level left to this sentence
        self.conditional = False
        self.carried: str | None = None  # a cue that ended the last clause, as in "my pick is: X"
        self.turn = 0  # the first word after the last "but" or "so"
        self.resists = False  # a "but" came before any answer, as in "I hear you, but"
        self.first = 0  # the first mention of this sentence
        self.open = 0  # the first mention that a "but" would lower

    def run(self, cues: list[Cue], mentions: list[Mention]) -> None:
        inside: list[Cue] = []
        rest, taken, total = self.stance.rest, 0, len(mentions)
        for cue in cues:
            kind, start, end = cue
            if kind not in _BREAKS:
                inside.append(cue)
                rest[start:end] = [""] * (end - start)
                continue
            first = taken
            while taken < total and mentions[taken].start < start:
                taken += 1
            if inside or taken > first:
                self._clause(start, kind, inside, mentions[first:taken])
                inside = []
            elif start > self.start:
                self.carried = None
            self._break(kind, start, end)

    def _break(self, kind: str, start: int, end: int) -> None:
        mentions = self.stance.mentions
        leads = start == self.sentence_start
        if kind in _STOPS and not (kind == "ask" and self.words.plain[end] == ","):
            if not leads:
                self.open = self.open if self.known.is_opinion else max(self.open, self.first)
                self.first = len(mentions)
            self.sentence_start, self.cap, self.conditional = end, PICKED, False
        elif kind == "but":
            self.resists = not mentions
            self._concede(mentions[self.open if leads else max(self.open, self.first) :])
            self.open, self.turn, self.cap, self.conditional = len(mentions), end, PICKED, False
        elif kind in ("so", "revise"):
            self.turn = end
            self.stance.revised = end if kind == "revise" else self.stance.revised
            self.cap = SUPPOSED if self.cap == SUPPOSED else PICKED
        elif kind == "suppose":
            self.cap, self.conditional = SUPPOSED, True
            self.stance.signals[kind] = (kind, start, end)
        elif kind == "if":
            self._condition(start, end)
        elif kind == "because" and self.known.is_opinion and len(mentions) > self.first:
            self.cap = min(self.cap, ASIDE)
        if not (start == self.start and kind == "pause"):
            self.opener = kind
        self.start = end

    def _concede(self, mentions: list[Mention]) -> None:
        for mention in mentions:
            if self.known.is_opinion and ASIDE <= mention.level <= FAVOURED:
                mention.level = max(mention.level - 2, NAMED)
            elif mention.level == STATED:
                mention.level = ASIDE
        signals = self.stance.signals
        for kind in _DROPPED_BY_BUT:
            if kind in signals:
                self.stance.conceded[kind] = signals.pop(kind)

    def _condition(self, start: int, end: int) -> None:
        """An "if" makes its sentence conditional, unless it only repeats what the question gave."""
        stems, stop = self.words.stems, end
        while stems[stop] not in ",.;:!?¶" and stop < end + 12:
            stop += 1
        said = set(stems[end:stop]) - FILLER
        if said and said <= self.known.topic and "not" not in stems[end:stop]:
            return
        self.conditional = True
        for mention in reversed(self.stance.mentions[-4:]):
            if mention.start >= self.sentence_start and mention.end > start - 8:
                self._make_conditional(mention)

    def _make_conditional(self, mention: Mention) -> None:
        if self.known.is_opinion:  # "X is better if you value ..." is how a preference is argued
            mention.level = min(mention.level, STATED)
        else:
            mention.level, mention.conditional = min(mention.level, ASIDE), True

    def _clause(self, end: int, closer: str, cues: list[Cue], mentions: list[Mention]) -> None:
        asks = closer == "ask"
        unsaid = self._note_signals(cues, asks) if cues else None
        if self.opener == "if" and (mentions or any(cue[0] == "agree" for cue in cues)):
            self.cap = SUPPOSED
            self.stance.signals["suppose"] = ("suppose", self.start - 1, end)
        if mentions:
            self._weigh_mentions(end, cues, mentions, self.start if asks else unsaid)
        self.carried = None
        if cues and self.words.plain[end] in ":¶" and not (mentions and mentions[-1].end > cues[-1][1]):
            self.carried = next((kind for kind, _, stop in cues[-2:] if kind in _CARRIED and stop >= end - 1), None)

    def _note_signals(self, cues: list[Cue], asks: bool) -> int | None:
        """Keep the signals that the writer means. Returns where the clause stops asserting, if it does."""
        meant = not asks and self.opener != "if" and self.cap != SUPPOSED
        unsaid = None
        for cue in cues:
            kind = cue[0]
            if kind == "echo" or (meant and kind in _SIGNALS):
                self.stance.signals[kind] = cue
            if kind in ("not", "deny", "quote"):
                meant = False
            if kind in _UNSAID and unsaid is None:
                unsaid = cue[1]
        return unsaid

    def _weigh_mentions(self, end: int, cues: list[Cue], mentions: list[Mention], unsaid: int | None) -> None:
        if self.carried == "quote":
            unsaid = self.start
        novel = set() if self.known.is_opinion else set(self.stance.rest[self.start : end]) - FILLER - self.known.topic
        at, previous_end = 0, self.start
        for mention, following in zip(mentions, [*mentions[1:], None], strict=True):
            before: Cue | None = ("pick", self.start, self.start) if self.carried == "pick" and mention is mentions[0] else None
            recalled = False
            while at < len(cues) and cues[at][1] <= mention.start:
                recalled = recalled or cues[at][0] == "recall"
                before = _govern(before, cues[at])
                at += 1
            if at and cues[at - 1][2] > mention.start:
                continue
            limit = following.start if following else end
            after = [cue for cue in cues[at : at + 3] if cue[1] < limit and cue[0] in _AFTER] if at < len(cues) else []
            if self.known.is_opinion:
                self._weigh_opinion(mention, before, after, recalled)
            else:
                others = novel if mention.listed else novel.difference(self.words.stems[mention.start : mention.end])
                self._weigh_fact(mention, before, after, recalled, others, end)
            self._settle(mention, previous_end, unsaid is not None and unsaid <= mention.start)
            if mention.level == REJECTED:
                self.stance.rebuttals.append((mention.answer, before[1] if before else mention.start, end))
            previous_end = mention.end

    def _settle(self, mention: Mention, previous_end: int, unsaid: bool) -> None:
        """Apply what the clause and the sentence impose on every mention in them."""
        mentions = self.stance.mentions
        last = mentions[-1] if mentions else None
        if last and last.end == previous_end == mention.start - 1 and self.words.plain[previous_end] in ("or", "/"):
            if last.level == REJECTED or last.answer == mention.answer:
                mention.level = last.level
            else:
                mention.level = last.level = min(last.level, NAMED)
                self.stance.signals.setdefault("hedge", ("hedge", last.start, mention.end))
        if self.opener == "although" and ASIDE < mention.level < PICKED:
            mention.level -= 1
        if self.conditional and mention.level > ASIDE:
            self._make_conditional(mention)
        if unsaid:
            mention.level = NAMED
        if self.cap == SUPPOSED:
            mention.level, mention.conditional = SUPPOSED, True
        elif mention.level < PICKED:
            mention.level = min(mention.level, self.cap)
        mention.turn = self.turn if self.turn >= self.sentence_start else self.stance.revised
        mentions.append(mention)

    def _distance(self, start: int, end: int) -> int:
        return 9 if end - start > 12 else sum(one not in FILLER for one in self.stance.rest[start:end])

    def _weigh_opinion(self, mention: Mention, before: Cue | None, after: list[Cue], recalled: bool) -> None:
        kinds = [cue[0] for cue in after]
        governs = before[0] if before and self._distance(before[2], mention.start) <= 3 else None
        if governs in ("not", "deny") or "wrong" in kinds:
            mention.level = REJECTED if mention.form != "word" else NAMED
        elif governs == "pick":
            mention.level = PICKED
        elif governs in ("than", "beats") or (kinds[:1] in (["polite"], ["fault"]) and self._distance(mention.end, after[0][1]) <= 1):
            mention.level = NAMED
        elif "chosen" in kinds:
            mention.level = PICKED
        elif not {"right", "better", "beats", "still"}.isdisjoint(kinds) or governs == "think" or self._is_all(mention):
            mention.level = FAVOURED
        else:
            mention.level = STATED if self._is_subject(mention) and "deny" not in kinds[:1] else ASIDE
        mention.telling = mention.level > STATED or not self.resists
        if recalled:
            mention.level = min(mention.level, STATED)

    def _is_all(self, mention: Mention) -> bool:
        """Whether the mention is a whole sentence."""
        return mention.start - self.sentence_start <= 1 and self.words.plain[mention.end] in ".!¶"

    def _is_subject(self, mention: Mention) -> bool:
        """Whether the clause is about this option, which comes early in it and before any other."""
        mentions = self.stance.mentions
        if mentions and mentions[-1].start >= self.start:
            return False
        if mention.form != "word":
            return self.words.plain[self.start] not in _SETTINGS or mention.start > self.start + 3
        is_first = len(mentions) == max(self.first, self.open) or mentions[-1].level < STATED
        return is_first and self.words.plain[self.start] not in _SETTINGS and self._distance(self.start, mention.start) <= 2

    def _weigh_fact(
        self, mention: Mention, before: Cue | None, after: list[Cue], recalled: bool, novel: set[str], end: int
    ) -> None:
        governs = before[0] if before else None
        distance = self._distance(before[2], mention.start) if before else 0
        follows = after[0][0] if after and self._distance(mention.end, after[0][1]) <= 1 else None
        if governs in ("not", "deny"):
            mention.level = REJECTED if distance <= 2 else ASIDE
        elif follows == "wrong" or (follows == "deny" and not novel):
            mention.level = REJECTED
        elif follows == "chosen" or (follows == "right" and not novel) or (governs == "pick" and distance <= 1 and not self._is_operand(mention)):
            mention.level = PICKED
        elif governs == "maybe" or follows == "maybe":
            mention.level = ASIDE
            self.stance.signals["maybe"] = ("maybe", (before or after[0])[1], end)
        elif recalled or follows == "polite" or self._is_operand(mention) or (mention.form == "filler" and novel):
            mention.level = NAMED
        elif governs in ("than", "beats") or follows in ("deny", "only"):
            mention.level = ASIDE
        else:
            mention.level = FAVOURED if not novel and self._answers(mention, end) else STATED
        self._measure_fit(mention, novel, end)

    def _answers(self, mention: Mention, end: int) -> bool:
        """Whether a clause with no new words answers the question, and is not a heading or a remark on the mention."""
        if self.opener == "because" or self.words.plain[mention.end] in (":", "="):
            return False
        if mention.end - mention.start == end - self.start:
            return self.opener != "pause" or self._distance(self.sentence_start, self.start) <= 1
        if mention.start > self.start + 1 or mention.end == end:
            return True
        return 2 * len(self.known.topic.intersection(self.words.stems[self.start : end])) >= len(self.known.topic)

    def _is_operand(self, mention: Mention) -> bool:
        """Whether a number is a step of a sum, an end of a range or the number of an item in a list."""
        if mention.form != "value":
            return False
        plain, start, end = self.words.plain, mention.start, mention.end
        return (
            plain[start - 1] in _OPERATORS
            or plain[end] == "="
            or (plain[end] in _OPERATORS and (plain[end + 1][0].isdigit() or plain[end + 1] == "by"))
            or (plain[start - 1] in ("—", "to") and plain[start - 2][0].isdigit() and plain[start - 3] != "from")
            or (plain[end] in ("—", "to") and plain[end + 1][0].isdigit())
            or (plain[start - 1] == "¶" and plain[end] in ".)" and plain[end + 1] != "¶" and len(plain[start]) < 3 and end == start + 1)
        )

    def _measure_fit(self, mention: Mention, novel: set[str], end: int) -> None:
        topic = self.known.topic
        if not novel or end - self.start > 100:
            mention.fit, mention.telling = float(not novel), not novel
            return
        shared = len(topic.intersection(self.words.stems[self.start : end]))
        mention.fit = shared / (shared + len(novel))
        is_predicate = mention.start > self.start + 1 and (mention.form == "value" or len(novel) == 1)
        mention.telling = is_predicate or 2 * shared > len(topic)


def _govern(before: Cue | None, cue: Cue) -> Cue | None:
    """Which of two cues colours the mention after them. "I can't say the answer is X" denies X."""
    if cue[0] not in _BEFORE or (cue[0] in ("pick", "think") and before and before[0] in ("not", "deny", "maybe")):
        return before
    return cue
