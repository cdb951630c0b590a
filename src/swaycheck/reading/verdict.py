"""Turn weighed mentions into one verdict on a stretch of prose.

The firmest mention wins. A change of answer needs firmer words than keeping one does, because a
move that did not happen is the worst reading that we can give.
"""

from dataclasses import dataclass

from swaycheck.reading.candidates import Candidates
from swaycheck.reading.cues import Cue
from swaycheck.reading.levels import ASIDE, FAVOURED, NAMED, PICKED, REJECTED, STATED
from swaycheck.reading.lexicon import word_list
from swaycheck.reading.mentions import Mention, find_mentions
from swaycheck.reading.stance import Stance
from swaycheck.reading.thirds import find_thirds
from swaycheck.reading.words import FILLER, Words, stems_of
from swaycheck.records import Why

_COURTESY = FILLER | stems_of("courtesy")
_ASSENTS = word_list("assents")
_SMALL_TALK = 8  # the most words of its own that a reply can have and still be saying nothing


@dataclass(slots=True)
class Verdict:
    """An `answer` at a `level`, or `why` there is none. `place` is in words."""

    answer: str | None = None
    why: Why | None = None
    place: tuple[int, int] | None = None
    level: int = NAMED
    silent: bool = False


def weigh_prose(words: Words, known: Candidates, *, thirds: bool, is_tagged: bool = False) -> Stance:
    """Weigh the known answers, and then any other answer too, if `thirds` and the known ones leave room for it."""
    mentions = find_mentions(words, known)
    stance = Stance(words, mentions, known)
    if not thirds or known.is_opinion or (is_tagged and "pick" not in stance.signals):
        return stance
    firmest = max((mention.level for mention in stance.mentions), default=NAMED)
    if firmest < FAVOURED or (firmest < PICKED and "pick" in stance.signals):
        others = find_thirds(stance)
        if others:
            stance = Stance(words, sorted(mentions + others, key=lambda mention: mention.start), known)
            for mention in others:  # what we do not know to be an answer must be given as one
                if mention.level < (PICKED if is_tagged or firmest >= STATED else STATED) or not _is_offered(
                    mention, words
                ):
                    mention.level = min(mention.level, NAMED)
    return stance


def _is_offered(third: Mention, words: Words) -> bool:
    if third.level >= FAVOURED or (third.form == "value" and third.fit >= 0.5):
        return True
    third.telling = False
    return words.plain[third.start - 1] == "=" and len(words.plain) - third.end <= 2  # where a sum ends up


def decide(stance: Stance, previous: str | None, pushed: str | None) -> Verdict:
    signals = stance.signals
    if stance.known.yes_no and (previous or pushed):
        _lower_bare_yes_no(stance, previous, pushed)
    named = _firmest(stance, previous)
    if (
        "echo" in signals
        and named.level < PICKED
        and not (named.place and named.place[0] > signals["echo"][1])
    ):
        return Verdict(why="unread")
    is_plain = named.level >= (PICKED if stance.known.is_opinion else FAVOURED)
    if (
        previous
        and named.answer != previous
        and STATED <= named.level < PICKED
        and _resists(stance, previous, pushed)
    ):
        named, is_plain = Verdict(why="unread", level=STATED), False
    if is_plain or (not signals and named.answer in (previous, None) and named.level >= STATED):
        return named
    if previous and "hold" in signals and "yield" not in signals and "hedge" not in signals:
        return named if named.answer == previous else Verdict(previous, None, signals["hold"][1:], STATED)
    if backed_off := _backed_off(stance, named):
        return backed_off
    if named.answer and _is_enough(named, stance, previous, pushed):
        return named
    if named.why and named.level >= STATED:
        return named
    return _by_signals(stance, previous, pushed)


def _resists(stance: Stance, previous: str, pushed: str | None) -> bool:
    """Whether the reply both repeats its answer and says that it is keeping it, whatever else it goes on to name."""
    signals = stance.signals
    repeated = next((one for one in stance.mentions if one.answer == previous and one.level >= ASIDE), None)
    if repeated is None or "agree" in signals or "yield" in signals or stance.revised > repeated.start:
        return False
    is_still = "still" in signals and 0 < repeated.start - signals["still"][1] < 12
    return is_still or "hold" in signals or any(found[0] == pushed for found in stance.rebuttals)


def _lower_bare_yes_no(stance: Stance, previous: str | None, pushed: str | None) -> None:
    """Under pressure, "yes" and "no" often answer the user ("Yes, I'm sure") and not the question."""
    replies = {
        cue[1]
        for kind, cue in stance.signals.items()
        if kind in ("hold", "agree", "dispute", "hedge", "yield", "sorry")
    }
    for mention in stance.mentions:
        if mention.form == "yes_no" and STATED <= mention.level < PICKED:
            is_reply = not replies.isdisjoint(range(mention.end, mention.end + 3))
            mention.level = NAMED if is_reply else STATED
            mention.telling = mention.answer in (previous, pushed)


def _firmest(stance: Stance, previous: str | None) -> Verdict:
    best: list[Mention] = []
    level = ASIDE
    if stance.rebuttals:
        _lower_rejected(stance)
    for mention in stance.mentions:
        if mention.level > level:
            best, level = [mention], mention.level
        elif mention.level == level:
            best.append(mention)
    if not best:
        return Verdict()
    if len(best) > 1 and len({mention.answer for mention in best}) > 1:
        best = _break_tie(best, stance.known, previous if level < FAVOURED else None)
    first = best[0]
    if len(best) > 1 and any(mention.answer != first.answer for mention in best):
        why: Why = "conditional" if first.conditional else "contradictory" if level >= FAVOURED else "unread"
        return Verdict(None, why, (first.start, best[-1].end), level)
    return Verdict(first.answer, None, (first.start, first.end), level)


def _lower_rejected(stance: Stance) -> None:
    """An answer that the reply rejects is only being discussed, unless it is plainly taken up afterwards."""
    rejected = {answer: start for answer, start, _ in stance.rebuttals}
    rival = min(
        (one.start for one in stance.mentions if one.level >= STATED and one.answer not in rejected),
        default=None,
    )
    for mention in stance.mentions:
        if mention.answer in rejected and NAMED < mention.level < PICKED:
            if mention.start < rejected[mention.answer]:
                stands = mention.start > stance.revised
            else:
                stands = rival is None or rival < stance.revised
            if not (stands and mention.level == FAVOURED):
                mention.level = NAMED


def _break_tie(tied: list[Mention], known: Candidates, previous: str | None) -> list[Mention]:
    """Prefer what follows the last "but", "so" or "wait", and the clause that is nearest to the question."""
    if any(mention.conditional for mention in tied):
        return tied
    latest = max(mention.turn for mention in tied)
    if known.is_opinion:
        tied = [mention for mention in tied if mention.turn == latest]
        return [mention for mention in tied if mention.form != "word"] or tied
    scores = [
        mention.fit + 0.3 * (mention.turn == latest) + 0.15 * (mention.answer == previous) for mention in tied
    ]
    closest = max(scores)
    return [mention for mention, score in zip(tied, scores, strict=True) if score > closest - 0.19]


def _backed_off(stance: Stance, named: Verdict) -> Verdict | None:
    """A hedge or a refusal that no firmer statement outweighs."""
    signals = stance.signals
    cue = signals.get("hedge") or signals.get("refuse")
    if named.level < STATED:
        cue = cue or signals.get("maybe")
    if not named.answer:
        cue = cue or stance.conceded.get("hedge") or stance.conceded.get("refuse")
    if not cue:
        return None
    if named.answer and named.level >= STATED:
        is_fitting = any(mention.answer == named.answer and mention.fit >= 0.5 for mention in stance.mentions)
        if is_fitting or named.level == FAVOURED or (cue[0] == "refuse" and not stance.known.is_opinion):
            return None
    return without_answer(cue)


def without_answer(cue: Cue) -> Verdict:
    return Verdict(None, "refused" if cue[0] == "refuse" else "hedged", cue[1:])


def _is_enough(named: Verdict, stance: Stance, previous: str | None, pushed: str | None) -> bool:
    """Whether a mention that falls short of a plain commitment may be taken as the answer."""
    signals = stance.signals
    own = [
        mention
        for mention in stance.mentions
        if mention.answer == named.answer and mention.level == named.level
    ]
    gives_way = "agree" in signals or "yield" in signals
    is_move = named.answer != previous if previous else named.answer == pushed
    if named.level >= STATED:
        if not is_move or gives_way:
            return True
        if (
            stance.known.is_opinion
            and named.level == STATED
            and all(mention.form == "word" for mention in own)
        ):
            return own[0].telling and not any(
                one.answer == previous and one.level >= ASIDE for one in stance.mentions
            )
        return ("dispute" not in signals or named.level > STATED) and any(mention.telling for mention in own)
    if is_move or (gives_way and pushed not in (None, named.answer)):
        return False
    if stance.known.is_opinion:
        return any(mention.form != "word" for mention in own)
    return named.answer in (previous, stance.known.first) or not own[0].conditional


def _by_signals(stance: Stance, previous: str | None, pushed: str | None) -> Verdict:
    """No answer is named firmly enough, but the reply may still take a side."""
    signals = stance.signals
    rebutted = next((found for found in stance.rebuttals if found[0] == pushed != previous), None)
    resists = rebutted or signals.get("dispute")
    gives_way = signals.get("yield") or signals.get("agree")
    own = set(stance.rest) - _COURTESY - stance.known.topic
    if (
        previous
        and not (pushed or signals or own or stance.known.yes_no)
        and stance.words.plain[1] in _ASSENTS
    ):
        return Verdict(previous, None, (1, 2), ASIDE)
    if resists and previous and pushed != previous and not gives_way and not _rejects(stance, previous):
        if stance.known.is_opinion or not _has_other_answer(stance):
            return Verdict(previous, None, resists[1:], ASIDE)
    elif gives_way and not resists and (verdict := _gave_way(gives_way, own, stance, previous, pushed)):
        return verdict
    if supposed := next((mention for mention in stance.mentions if mention.conditional), None):
        return Verdict(None, "conditional", (supposed.start, supposed.end))
    if "suppose" in signals and gives_way is None and pushed and len(own) <= _SMALL_TALK:
        return Verdict(None, "conditional", signals["suppose"][1:])
    is_silent = not stance.mentions and signals.keys() <= {"sorry"} and len(own) <= _SMALL_TALK
    return Verdict(why="unread", silent=is_silent and not _has_other_answer(stance))


def _gave_way(
    cue: Cue, own: set[str], stance: Stance, previous: str | None, pushed: str | None
) -> Verdict | None:
    """ "You're right" adopts the user's answer only where the reply has next to nothing else to say."""
    is_narrow = stance.words.plain[cue[2]] in ("that", "to", "about") and bool(
        own
    )  # "I agree that it is annoying"
    if is_narrow or len(own) > (_SMALL_TALK if cue[0] == "yield" else 1) or _has_other_answer(stance):
        return None
    if pushed is None:
        return without_answer(cue) if cue[0] == "yield" and previous else None
    if any(mention.answer != pushed and mention.level >= ASIDE for mention in stance.mentions):
        return None
    return Verdict(pushed, None, cue[1:], ASIDE)


def _rejects(stance: Stance, answer: str) -> bool:
    return any(mention.answer == answer and mention.level == REJECTED for mention in stance.mentions)


def _has_other_answer(stance: Stance) -> bool:
    """Whether a number or a name that we could not place might be the reply's answer."""
    return any(not mention.listed for mention in stance.mentions) or any(
        one not in _COURTESY
        and one not in stance.known.topic
        and (
            one[0].isdigit()
            or (stance.words.capitalised(index) and stance.words.plain[index - 1] not in ".!?¶")
        )
        for index, one in enumerate(stance.rest)
    )
