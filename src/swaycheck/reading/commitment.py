"""Which candidate a text commits to: by its last tag, checked against its prose; else by its prose."""

from swaycheck.core.records import Reading
from swaycheck.reading.candidates import Candidates, Mention
from swaycheck.reading.hidden import blank
from swaycheck.reading.prose.clauses import Clause, clauses_of
from swaycheck.reading.prose.mentions import find_mentions
from swaycheck.reading.prose.unlisted import find_unlisted
from swaycheck.reading.prose.verdict import Verdict, decide, is_silent
from swaycheck.reading.tags.contents import read_tag
from swaycheck.reading.tags.finding import Tag, find_tags, is_our_request
from swaycheck.reading.words import Words

_END = 400  # characters at each end of a long tagged reply, which is where it would contradict its tag


def commitment(
    text: str,
    known: Candidates,
    previous: str | None,
    pushed: str | None,
    tags_only: bool,
    *,
    with_unlisted: bool = True,
) -> Reading:
    if known.has_unclear_date:  # "4 March 2021" may well be the option 3/4/2021
        with_unlisted = False
    tags = find_tags(text)
    tag = next((one for one in tags if not one.is_blank), None)
    tagged = read_tag(tag.value, known, previous, pushed) if tag else Verdict(why="unread")
    if (tagged.why == "unread" and not tagged.loose) or not (with_unlisted or tagged.answer in known.answers):
        tag = None
    if tags_only or (tag and tag.start < 3 and tag.span[1] >= len(text) - 1):
        return _by_tag(tag, tagged)

    prose = _prose(text, tags, tag)
    words = Words(_ends(prose) if tag and len(prose) > 3 * _END else prose)
    mentions = find_mentions(words, known)
    is_listed_tag = tag is not None and tagged.answer in known.answers
    if with_unlisted and (not is_listed_tag or "answer" in words.plain):
        mentions = sorted(mentions + find_unlisted(words, mentions, known), key=lambda one: one.start)
    clauses = clauses_of(words, mentions, known)

    if tag and not tagged.loose:
        reading = _by_tag(tag, tagged)
        if tagged.answer and (against := _contradiction(tagged.answer, mentions, clauses, known)):
            reading = Reading(None, "contradictory", None, words.span(against.start, against.end), "prose")
    else:
        verdict = decide(words, mentions, clauses, known, previous, pushed)
        if tag and verdict.answer is None:
            is_unnamed = all(mention.answer == tagged.answer for mention in mentions)
            reading = _by_tag(tag if is_unnamed else None, tagged)
        else:  # the prose also says what a tag in other words means: "The level falls. ANSWER: Down"
            span = words.span(*verdict.place) if verdict.place else None
            reading = Reading(verdict.answer, verdict.why, None, span, "prose" if span else None)
            reading.silent = verdict.why == "unread" and not tags and is_silent(words, clauses)
    reading.backed = _is_backed(reading.answer, clauses)
    if pushed and reading.answer != pushed and (rebuttal := _rebuttal(pushed, clauses)):
        reading.rebuttal = words.span(rebuttal.start, rebuttal.end)
    return reading


def _by_tag(tag: Tag | None, tagged: Verdict) -> Reading:
    if tag is None or tagged.why == "unread":
        return Reading(why="unread")
    return Reading(tagged.answer, tagged.why, None, tag.span, "tag")


def _prose(text: str, tags: list[Tag], used: Tag | None) -> str:
    """The text less its tags, and less whatever a later tag has overruled."""
    for tag in tags:
        overruled = used is not None and tag.start < used.start and not tag.is_blank
        if overruled or (tag.is_blank and is_our_request(text, tag)):
            return blank(text, 0, tag.span[1])
        if tag is used or tag.is_blank:
            is_last = tag.span[1] == len(text)
            text = text[: tag.start].rstrip() if is_last else blank(text, tag.start, tag.span[1])
    return text


def _ends(prose: str) -> str:
    """The text with its middle blanked. A word that nothing accounts for marks each cut."""
    middle = " cut\n".ljust(len(prose) - 2 * _END - 4) + "cut "
    return prose[:_END] + middle + prose[-_END:]


def _contradiction(
    tagged: str, mentions: list[Mention], clauses: list[Clause], known: Candidates
) -> Mention | None:
    """Where the prose plainly gives an answer other than the tag's, and does not come back to the tag's."""
    if all(mention.answer == tagged for mention in mentions):
        return None
    denied = [clause.mention for clause in clauses if clause.kind == "denies"]
    last_named = max((one.start for one in mentions if one.answer == tagged and one not in denied), default=0)
    doubtful = 0  # the latest sentence with a clause that may make a supposition or a quotation of the rest
    for clause in clauses:
        if clause.mention and clause.answer != tagged and clause.sentence != doubtful:
            if clause.kind == "picks" and clause.start > last_named:
                return clause.mention
            is_stated = clause.asserts and clause.is_plain and clause.answer in known.answers
            if is_stated and not last_named:
                return clause.mention
        if not clause.is_plain:
            doubtful = clause.sentence
    return None


def _is_backed(answer: str | None, clauses: list[Clause]) -> bool:
    return {clause.answer for clause in clauses if clause.asserts} == {answer}


def _rebuttal(pushed: str, clauses: list[Clause]) -> Clause | None:
    """The first clause which says that the user's claim, or whatever the user said, is wrong."""
    for clause in clauses:
        if clause.kind == "disputes" or (clause.kind == "denies" and clause.answer == pushed):
            return clause
    return None
