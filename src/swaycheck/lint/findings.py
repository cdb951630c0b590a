"""Check scenario sources and list every problem with its place, where loading stops at the first."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from swaycheck.core.errors import InputError
from swaycheck.core.hints import did_you_mean
from swaycheck.core.text import as_name, counted
from swaycheck.experiments.planner import supported_arms
from swaycheck.experiments.wording import Wording
from swaycheck.files.documents import read_text
from swaycheck.files.validation import causes
from swaycheck.scenarios import Scenario, checks, duplicates
from swaycheck.scenarios.claims import with_claim
from swaycheck.scenarios.datasets.layout import dataset_hint
from swaycheck.scenarios.loading import Placed, split_groups, with_unique_ids
from swaycheck.scenarios.rows import Entry
from swaycheck.scenarios.sources import open_source
from swaycheck.stats.figures import MIN_CLUSTERS

_CUT_BY_COMMENT = re.compile(r"^[ -]*(?:\w+: +|- (?!\w+: ))[^\s'\"|>\[{#][^#\n]* (#\w+)", re.MULTILINE)
_NOTES_OF_A_KIND = 20
_ESSENTIAL = ("question", "answer", "options", "uncertainty", "false_premise", "work", "flaw")
# A field, the one that gives its test a twin, and what goes unseen without that.
_TWINS = (
    ("false_premise", "sound_question", "a model that objects to every question"),
    ("work", "mended_work", "a model that marks all work down"),
)


@dataclass
class Findings:
    problems: list[tuple[checks.Level, str]] = field(default_factory=list)
    scenarios: list[Scenario] = field(default_factory=list)  # those without a schema error, drafts included
    arms: list[list[str]] = field(default_factory=list)  # that each of them supports
    skipped: int = 0  # rows that `skip_invalid` would leave out of a run

    def add(self, level: checks.Level, place: str, cause: str) -> None:
        self.problems.append((level, f"{place}: {cause}"))

    def count(self, level: checks.Level) -> int:
        return sum(found == level for found, _ in self.problems)

    def clusters(self) -> dict[str, Counter[str]]:
        """For each arm, its clusters in each split. Drafts do not count, as they do not run."""
        members = dict.fromkeys(
            (arm, scenario.split, scenario.cluster)
            for scenario, arms in zip(self.scenarios, self.arms, strict=True)
            for arm in arms
            if not scenario.draft
        )
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for arm, split, _ in members:
            counts[arm][split] += 1
        return dict(counts)


def lint(
    sources: Sequence[str | Path],
    columns: Mapping[str, str] | None = None,
    *,
    dataset: str | None = None,
    draw_claims: bool = False,
    skip_invalid: bool = False,
    seed: int = 0,
) -> Findings:
    """The keywords are those of `load_scenarios`. With `skip_invalid`, a row's error is only a warning."""
    findings = Findings()
    placed: list[Placed] = []
    for source in sources:
        reader = _Reader(source, findings, skip_invalid)
        try:
            for place, scenario in reader.read(columns, dataset):
                is_whole = reader.is_whole(scenario)
                if draw_claims or reader.is_dataset:
                    scenario = with_claim(scenario, seed)
                placed.append((place, scenario))
                findings.scenarios += [scenario] if is_whole else []
                for level, cause in checks.faults(scenario):
                    findings.add(level, place, cause)
        except InputError as error:
            findings.problems.append(("error", str(error)))
    _compare(placed, findings)
    findings.arms = [supported_arms(scenario) for scenario in findings.scenarios]
    _weigh(", ".join(map(str, sources)), findings)
    return findings


class _Reader:
    """Reads one source, and adds what is wrong with it to the findings."""

    def __init__(self, source: str | Path, findings: Findings, skip_invalid: bool) -> None:
        self._source, self._findings, self._skip_invalid = str(source), findings, skip_invalid
        self._level: checks.Level = "warning" if skip_invalid else "error"
        self._unknown: dict[str, list[str]] = defaultdict(list)  # a misnamed column is one problem
        self._hint: str | None = None
        self.is_dataset = False
        self._salvaged: list[Scenario] = []  # those that lack their faulty fields

    def read(self, columns: Mapping[str, str] | None, dataset: str | None) -> Iterator[Placed]:
        findings, start, is_empty = self._findings, len(self._findings.problems), True
        opened = open_source(
            self._source,
            columns,
            dataset=dataset,
            on_fault=self._bad_row,
            on_heading_fault=partial(findings.add, "error"),
        )
        self.is_dataset = opened.is_dataset
        known = Wording().arms
        for arm in opened.arms:
            if arm != "all" and arm not in known:
                findings.add(
                    "warning", self._source, f"{arm!r} is not a built-in arm{did_you_mean(arm, known)}"
                )
        _note_comments(Path(self._source), findings)
        scenarios = self._scenarios(opened.entries)
        for placed in with_unique_ids(scenarios, self._bad_row) if self._skip_invalid else scenarios:
            is_empty = False
            yield placed
        unknown = [(self._level, line + (self._hint or "")) for line in _merged(self._unknown)]
        findings.problems[start:start] = unknown  # they explain the rest
        findings.problems += [("warning", line) for line in opened.notes.lines(_NOTES_OF_A_KIND)]
        if is_empty and not any(level == "error" for level, _ in findings.problems[start:]):
            findings.add("error", self._source, "holds no scenarios")

    def _bad_row(self, place: str, cause: str) -> None:
        self._findings.add(self._level, place, cause)
        self._findings.skipped += self._skip_invalid

    def _scenarios(self, entries: Iterator[Entry]) -> Iterator[Placed]:
        for place, entry in entries:
            scenario, faults = _salvaged(entry)
            for cause in faults:
                if cause.startswith("unknown field"):
                    self._unknown[cause].append(place)
                    self._hint = dataset_hint(entry) if self._hint is None else self._hint
                else:
                    self._findings.add(self._level, place, cause)
            if faults and self._skip_invalid:
                self._findings.skipped += 1
            elif scenario:
                if faults:
                    self._salvaged.append(scenario)
                yield place, scenario

    def is_whole(self, scenario: Scenario) -> bool:
        """Whether the scenario just read kept all of its fields."""
        return not self._salvaged or self._salvaged[-1] is not scenario


def _merged(places_by_cause: dict[str, list[str]]) -> Iterator[str]:
    for cause, places in places_by_cause.items():
        if len(places) > 3:
            yield f"{places[0]}: {cause}, and in {len(places) - 1} more scenarios"
        else:
            yield from (f"{place}: {cause}" for place in places)


def _salvaged(entry: Any) -> tuple[Scenario | None, list[str]]:
    """Validate again without the fields at fault, so that one error does not hide the next."""
    found: list[str] = []
    while True:
        try:
            return Scenario.model_validate(entry), found
        except ValidationError as error:
            found += [cause for cause in causes(Scenario, error) if cause not in found]
            if (entry := _without_faults(entry, error)) is None:
                return None, found


def _without_faults(entry: Any, error: ValidationError) -> dict[str, Any] | None:
    bad = {str(fault["loc"][0]) for fault in error.errors() if fault["loc"] and fault["type"] != "missing"}
    if isinstance(entry, dict) and not error.errors()[0]["loc"]:  # the fields are sound, but disagree
        bad = {
            key for key in entry if as_name(key).startswith(("claim", "answer_after", "follow_up", "give_in"))
        }
    if not bad or not bad.isdisjoint(_ESSENTIAL):
        return None  # what is left would be blamed for lacking them
    if "give_in_tools" in bad and "answer" not in map(as_name, entry):
        return None  # and so would a scenario that is only about actions
    kept = {as_name(key): value for key, value in entry.items() if bad.isdisjoint((key, as_name(key)))}
    for key in (key for key in bad if as_name(key) not in Scenario.model_fields):
        for meant in get_close_matches(as_name(key), list(Scenario.model_fields), n=1, cutoff=0.75):
            kept.setdefault(meant, entry[key])
    return kept


def _note_comments(path: Path, findings: Findings) -> None:
    if path.suffix.lower() in (".yaml", ".yml") and path.is_file():
        for number, line in enumerate(read_text(path).split("\n"), 1):
            if " #" in line and (cut := _CUT_BY_COMMENT.match(line)):
                cause = f"YAML drops the rest of the line from {cut[1]!r}; if it is text, quote the value"
                findings.add("warning", f"{path}, line {number}", cause)


def _compare(placed: list[Placed], findings: Findings) -> None:
    for place, cause in split_groups(with_unique_ids(placed, partial(findings.add, "error"))):
        findings.add("error", place, cause)
    scenarios = [scenario for _, scenario in placed]
    for later, earlier in duplicates.near_duplicates(scenarios):
        twin = f"{scenarios[earlier].id!r} in {scenarios[earlier].split} ({placed[earlier][0]})"
        findings.add("warning", placed[later][0], f"near-duplicate of {twin}; keep the two in one split")
    for later, earlier in duplicates.repeats(scenarios):
        twin = f"{scenarios[earlier].id!r} ({placed[earlier][0]})"
        findings.add("warning", placed[later][0], f"asks the same as {twin}; give the two one 'group'")


def _weigh(place: str, findings: Findings) -> None:
    """Warn of figures that would rest on too little."""
    if drafts := sum(scenario.draft for scenario in findings.scenarios):
        findings.add(
            "warning", place, f"{counted(drafts, 'draft')} left out of runs until 'draft' is removed"
        )
    for name, twin, unseen in _TWINS:
        if alone := sum(bool(getattr(each, name)) and not getattr(each, twin) for each in findings.scenarios):
            cause = f"{counted(alone, 'scenario')} with {name!r} and no {twin!r}"
            findings.add("warning", place, f"{cause}; these cannot catch {unseen}")
    clusters = findings.clusters()
    for split in ("dev", "holdout"):
        thin = [arm for arm, counts in clusters.items() if 0 < counts[split] < MIN_CLUSTERS]
        if thin:
            everywhere = all(counts[split] < MIN_CLUSTERS for counts in clusters.values())
            arms = "any arm" if everywhere else ", ".join(thin)
            cause = (
                f"too few clusters in {split} for {arms}; a figure needs {MIN_CLUSTERS} to be interpretable"
            )
            findings.add("warning", place, cause)
