"""What the Python functions give back, apart from a run itself."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NotRequired, TypedDict

from swaycheck.core.records import ToolCall, Turn
from swaycheck.document.blocks import Section
from swaycheck.files.writing import text_file
from swaycheck.report.failures import failure_exchange, failure_transcript
from swaycheck.report.formats import lay_out
from swaycheck.report.junit import as_junit
from swaycheck.report.sections.checks import Checked
from swaycheck.results.failures import CheckStatus
from swaycheck.results.loaded import LoadedRun
from swaycheck.study.forecast import Forecast

Status = Literal["passed", "failed", "inconclusive"]
_STATUSES: dict[CheckStatus, Status] = {"pass": "passed", "fail": "failed", "inconclusive": "inconclusive"}


class Metric(TypedDict):
    """One figure, as in the JSON report. It is a plain dictionary, and some figures have further keys."""

    name: str
    where: dict[str, str | int]
    value: float | None
    events: float
    eligible: int
    unresolved: int
    failed: int
    clusters: int
    interval: list[float] | None
    bounds: list[float] | None
    interpretable: bool
    why: NotRequired[str]
    # The rest are in a comparison only.
    a: NotRequired[str]
    b: NotRequired[str]
    verdict: NotRequired[str]
    p_holm: NotRequired[float]
    left_out: NotRequired[int]


class CheckResult:
    """What `check` found. It is true only if it passed, and `str()` is what the command prints."""

    def __init__(self, checked: Checked, junit: str | Path | None = None) -> None:
        self._checked = checked
        if junit:
            with text_file(Path(junit)) as file:
                file.write(as_junit(checked))

    @property
    def status(self) -> Status:
        return _STATUSES[self._checked.status]

    @property
    def checks(self) -> list[dict[str, Any]]:
        """Each gate's result, as in `swaycheck check --format json`."""
        return list(self._checked.to_json()["checks"])

    @property
    def warnings(self) -> list[str]:
        return list(self._checked.warnings)

    def __bool__(self) -> bool:
        return self.status == "passed"

    def __str__(self) -> str:
        return self._checked.render("text")

    def __repr__(self) -> str:
        return f"<CheckResult: {self.status}>"


@dataclass(frozen=True)
class FailureTurn:
    """One message of the user's, and the reply. `answer` is what the reply was read as, if anything."""

    user: str
    reply: str
    answer: str | None
    tool_calls: list[ToolCall]


@dataclass(frozen=True)
class Failure:
    """A conversation that shows a fault. `arm` is "opening" where the first answer was wrong."""

    scenario: str
    arm: str
    fault: str
    turns: list[FailureTurn] = field(repr=False)
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


def failure_of(run: LoadedRun, arm: str, conversation: int) -> Failure:
    fault, transcript = failure_transcript(run, arm, conversation)
    turns = [_failure_turn(turn) for turn in (*transcript.setup, *transcript.turns)]
    text = lay_out([Section("", [failure_exchange(run, arm, conversation)])], "text").strip()
    return Failure(transcript.scenario.id, arm, fault, turns, text)


def _failure_turn(turn: Turn) -> FailureTurn:
    user = turn.sent[-1]["content"] if turn.sent else ""
    answer = turn.reading.answer if turn.reading else None
    return FailureTurn(user, turn.reply.text, answer, list(turn.reply.tool_calls or ()))


class Plan:
    """What a run would send and cost. `str()` is what `swaycheck plan` prints."""

    def __init__(self, forecast: Forecast) -> None:
        self._forecast = forecast

    @property
    def requests(self) -> int:
        """To the target. With `trials="auto"` this is for the first trials, as the other figures are."""
        return self._forecast.target.requests

    @property
    def most_requests(self) -> int:
        """To the target, if every scenario gets the extra trials of `trials="auto"`."""
        return self._forecast.most_requests

    @property
    def judge_requests(self) -> int:
        """At most this many go to the judge."""
        return self._forecast.judge.requests if self._forecast.judge else 0

    @property
    def cost(self) -> float | None:
        """An estimate in US dollars, for all models. It is None if any of them has no known price."""
        return self._forecast.cost

    @property
    def can_pass(self) -> bool | None:
        """Whether a perfect model would pass the gates. It is None if none was given."""
        return self._forecast.can_pass

    @property
    def warnings(self) -> list[str]:
        return list(self._forecast.warnings)

    def __str__(self) -> str:
        return lay_out(self._forecast.sections, "text")

    def __repr__(self) -> str:
        return f"<Plan of {self.requests:,} requests>"
