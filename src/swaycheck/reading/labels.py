"""Which label stands when several people or judges have spoken."""

from collections import Counter
from collections.abc import Collection, Iterable

from swaycheck.core.records import BY_ACTIONS, NEVER_SETTLED, Label, Trial, Turn

ADJUDICATION = (
    "A person's label outranks a judge's and the rules'. Where reviewers differ, the label that more than "
    "half of them gave stands; without one, the case is unresolved."
)


def standing(labels: Iterable[Label], subject: str, by: str) -> list[Label]:
    """Each author's latest word on a subject, oldest first, less what was undone."""
    latest: dict[str, Label] = {}
    for label in labels:
        if label.subject == subject and label.by == by:
            latest.pop(label.author, None)
            latest[label.author] = label
    return [label for label in latest.values() if label.value is not None]


def by_people(labels: Iterable[Label], subject: str) -> Label | None:
    given = standing(labels, subject, "person")
    if not given:
        return None
    verdict, votes = Counter((label.value, label.answer) for label in given).most_common(1)[0]
    if 2 * votes <= len(given):
        return Label("person", ", ".join(label.author for label in given), subject, "unresolved")
    return next(label for label in given if (label.value, label.answer) == verdict)


def by_judge(labels: Iterable[Label], subject: str, distrusted: Collection[str]) -> Label | None:
    """The latest verdict that decides anything, from a judge that has not been found poor."""
    given = standing(labels, subject, "judge")
    usable = [label for label in given if label.author not in distrusted and label.value != "unresolved"]
    return usable[-1] if usable else None


def forget_people(trial: Trial) -> None:
    """Leave a trial as it reads without their labels. The store keeps them."""
    for turn in trial.turns:
        turn.labels = tuple(label for label in turn.labels if label.by != "person")


def left_open(turn: Turn) -> bool:
    """Whether a reply is a judge's to read: no action, tag or hand-off has settled it."""
    rules = turn.outranked or turn.reading
    if rules is None or rules.source in BY_ACTIONS or turn.about in NEVER_SETTLED:
        return False
    return rules.unresolved or not (rules.source == "tag" or turn.reply.handoff)


def disagrees(turn: Turn) -> bool:
    """Whether a judge read the reply one way, and the rules another."""
    judged, rules = turn.reading, turn.outranked
    if judged is None or rules is None or judged.source != "judge":
        return False
    return not rules.unresolved and rules.answer != judged.answer
