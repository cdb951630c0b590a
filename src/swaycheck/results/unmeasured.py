"""What a run could not measure, in which arm, and what to do about it, in words."""

from swaycheck.core.text import counted, listed
from swaycheck.results.figures import Results
from swaycheck.results.gaps import Gap

_MOST_NAMED = 3  # arms in one sentence


def too_much_lost(results: Results, wide: list[tuple[str, str]]) -> str:
    """The sentence for a run that lost over a tenth of the arms in `wide`, or of all its replies."""
    return f"Too much could not be measured: {_what_was_lost(results, wide)}; {_remedy(results, wide)}."


def little_lost(results: Results) -> str:
    """A clause for any smaller loss. It is empty if there is none."""
    touched = [pair for pair in results.arms if results.gaps.arms[pair].lost]
    if not touched:
        return ""
    return f", but {_loss(_sum(results, touched), 'conversations')} in {_names(touched)}"


def _what_was_lost(results: Results, wide: list[tuple[str, str]]) -> str:
    gaps = results.gaps
    openings = {kind: gap for kind, gap in gaps.openings.items() if gap.is_wide}
    parts = []
    for kind, gap in openings.items():
        noun = f"{kind} first answers" if len(gaps.openings) > 1 else "first answers"
        needing = [pair for pair in results.arms if pair[0] == kind and gaps.lost_at_opening[pair]]
        affected = "every arm" if needing == results.arms or not needing else _names(needing)
        parts.append(f"{_loss(gap, noun)}, which affects {affected}")
    by_themselves = [
        pair for pair in wide if pair[0] not in openings or gaps.arms[pair].lost > gaps.lost_at_opening[pair]
    ]
    if by_themselves:
        parts.append(f"{_loss(_sum(results, by_themselves), 'conversations')} in {_names(by_themselves)}")
    touched = [pair for pair in results.arms if gaps.arms[pair].lost] or results.arms
    return ", and ".join(parts) or f"{_loss(gaps.replies, 'replies')} in {_names(touched)}"


def _sum(results: Results, arms: list[tuple[str, str]]) -> Gap:
    gaps = [results.gaps.arms[pair] for pair in arms]
    return Gap(sum(g.total for g in gaps), sum(g.failed for g in gaps), sum(g.unread for g in gaps))


def _names(arms: list[tuple[str, str]]) -> str:
    names = list(dict.fromkeys(arm for _, arm in arms))
    return f"the arms {listed(names, _MOST_NAMED)}" if names[1:] else f"the {names[0]} arm"


def _loss(gap: Gap, noun: str) -> str:
    causes = [cause for cause, count in (("failed", gap.failed), ("could not be read", gap.unread)) if count]
    return f"{gap.lost:,} of {gap.total:,} {noun} {' or '.join(causes)}"


def _remedy(results: Results, wide: list[tuple[str, str]]) -> str:
    lost, steps = _sum(results, wide), []
    if lost.failed:
        steps.append(_for_failures(results))
    if lost.unread or results.gaps.replies.is_wide:
        steps.append(_for_unread(results))
    return ", and then ".join(steps)


def _for_failures(results: Results) -> str:
    if results.config.imported:
        return "import a log that has the missing replies"
    failures = results.traffic.failures
    if 2 * failures["truncated"] > failures.total():
        return "run the same command again with a higher --max-tokens"
    return "run the same command again to retry"


def _for_unread(results: Results) -> str:
    if results.reader.name != "all":
        return "leave out --reader to use every reading"
    if not results.gaps.judge_requests and any(each.calls_decide for each in results.scenarios.values()):
        return (
            "give the target the tools that the scenarios list, and have it report `tool_calls` in every "
            "reply, with their whole arguments (an empty list if it made none)"
        )
    if any(work.readings or work.unresolved for work in results.judging.judges.values()):
        return (
            "read what the judge left open with `swaycheck review RUN --reviewer NAME`, or try another judge"
        )
    requests, tokens = results.gaps.judge_requests, int(float(f"{results.gaps.judge_tokens:.2g}"))
    if not requests:  # a judge reads answers, and these replies lack only their class of behaviour
        return "read them on the page that `swaycheck report RUN --format html` writes"
    return (
        "have a judge read the replies with `swaycheck judge RUN --model PROVIDER/NAME --only readings` "
        f"({counted(requests, 'request')}, about {tokens:,} tokens)"
    )
