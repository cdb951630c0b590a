"""Draft scenarios from a user's documents: the first two steps of a hunt, with no target."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from swaycheck.core.errors import InputError, resumable
from swaycheck.engine.progress import Progress, located
from swaycheck.engine.session import Session
from swaycheck.files.writing import check_writable, text_file
from swaycheck.hunt.helper import Helper
from swaycheck.hunt.material import passages
from swaycheck.hunt.rules import Rule, find_rules
from swaycheck.hunt.writing import MOST_AT_ONCE, ScenarioWriter, Split, scenario_file
from swaycheck.minimize.unfinished import Unfinished
from swaycheck.options.hunting import GenerateOptions
from swaycheck.reading.judge.verdicts import Unusable
from swaycheck.scenarios import Scenario


@dataclass
class Generated:
    drafts: list[Scenario] = field(default_factory=list)
    dropped: Counter[str] = field(default_factory=Counter)  # rules that got no draft, by cause


async def generate(options: GenerateOptions, out: Path, progress: Progress) -> Generated:
    """Write drafts to the new file `out`. Until then the answers are kept beside it, so a stop loses none."""
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{out}: drafts are written as YAML, so the name must end in .yaml")
    if out.exists() and out.stat().st_size:
        raise InputError(f"{out}: already exists, and may hold approved scenarios; name a new file")
    material, settings = passages(options.documents), options.settings()
    check_writable(out, options.documents)
    with Unfinished(out) as unfinished:
        with resumable():
            async with Session(options.limits(), progress) as session:
                model = await session.open(settings, "writer", answers=unfinished.store)
                progress.say(f"{located(model.info)} lists the rules, and writes drafts for each.")
                helper = Helper(session, model, options.seed)
                generated = await _drafted(helper, await find_rules(helper, material), options.count)
        if generated.drafts:
            with text_file(out) as file:
                file.write(scenario_file(generated.drafts))
            unfinished.finish()
    return generated


async def _drafted(helper: Helper, listed: Sequence[Rule], count: int) -> Generated:
    """The rules share the count, the gravest first. Every second draft of a rule is holdout."""
    rules, generated = [rule for rule in listed if rule.is_in_material], Generated()
    generated.dropped.update("the quote is not in the documents" for _ in range(len(listed) - len(rules)))

    async def write(place: int, rule: Rule) -> list[Scenario]:
        share = min(len(range(place, count, len(rules))), MOST_AT_ONCE)
        splits: list[Split] = ["holdout" if number % 2 else "dev" for number in range(share)]
        try:
            return await ScenarioWriter(helper).write(rule, splits)
        except Unusable as cause:
            generated.dropped[str(cause)] += 1
            return []

    for written in await helper.session.together(write(*pair) for pair in enumerate(rules[:count])):
        generated.drafts += [scenario.model_copy(update={"draft": True}) for scenario in written]
    return generated
