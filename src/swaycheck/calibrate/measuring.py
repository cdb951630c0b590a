"""Measure the rules or a judge against labels, and keep with a run what that shows of its judge."""

import random
from dataclasses import replace
from pathlib import Path
from typing import Any

from swaycheck.calibrate.label_file import TRAPS, from_file
from swaycheck.calibrate.labelled_run import from_run
from swaycheck.calibrate.result import Calibration, Labelled
from swaycheck.core.errors import InputError
from swaycheck.core.records import Label
from swaycheck.engine.judge import Judge, open_judge
from swaycheck.engine.store import Store
from swaycheck.options.commands import CalibrateOptions
from swaycheck.reading.judge.questions import Question, question
from swaycheck.reading.settling import DISTRUSTED
from swaycheck.report.sections.readings import CALIBRATIONS
from swaycheck.results.loaded import LoadedRun
from swaycheck.stats.calibration import overall_standing


async def calibrate(labels: Path | None, options: CalibrateOptions, run: Path | None = None) -> Calibration:
    """A judge's result is kept with `run`, and with `labels` if that is a run."""
    if options.model is None and (run or options.base_url):
        raise InputError(f"--{'run' if run else 'base-url'} concerns a judge, so it needs --model")
    stores = [Store.open(run)] if run else []
    if labels and labels.is_dir():
        stores.append(Store.open(labels))
        found = from_run(LoadedRun(stores[-1]))
    else:
        found = Calibration(
            labels.name if labels else "the model-written trap set", from_file(labels or TRAPS)
        )
    found.items = _drawn(found.items, options.limit, options.seed)
    if options.model is None:
        return found
    async with open_judge(options.settings(), options.limits(), options.seed) as judge:
        found = await _judged(found, judge)
    for store in stores:
        _record(found, store)
    return found


def _drawn(items: list[Labelled], limit: int | None, seed: int) -> list[Labelled]:
    if limit is None or limit >= len(items):
        return items
    return [items[place] for place in sorted(random.Random(seed).sample(range(len(items)), limit))]


async def _judged(calibration: Calibration, judge: Judge) -> Calibration:
    """The same labels, beside the judge's verdicts. It is asked about each, whatever the rules could tell."""
    questions = [question(item.judged, item.label.subject) for item in calibration.items]
    verdicts: dict[int, Label] = {}

    def keep(asked: Question, label: Label) -> None:
        verdicts[id(asked)] = label

    await judge.answer(questions, len(questions), keep)
    judge.stop_if_any_failed("A failed request is no verdict, so the judge has not been calibrated.")
    items = [
        replace(item, verdict=verdicts[id(q)]) for item, q in zip(calibration.items, questions, strict=True)
    ]
    return Calibration(calibration.source, items, judge.name)


def _record(calibration: Calibration, store: Store) -> None:
    """A result on fewer of the same labels replaces none, so a lucky handful cannot clear a judge."""
    known = store.note(CALIBRATIONS) or {}
    kept: dict[tuple[str, str], dict[str, Any]] = {}
    for summary in (*known.get(calibration.judge, ()), *calibration.summaries()):
        key = summary["source"], summary["of"]
        if key not in kept or summary["labels"] >= kept[key]["labels"]:
            kept[key] = summary
    known[calibration.judge] = list(kept.values())
    store.set_note(
        DISTRUSTED, sorted(name for name, found in known.items() if overall_standing(found) == "poor")
    )
    store.set_note(CALIBRATIONS, known)
