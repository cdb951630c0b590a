"""Check a hunt's options and read its files, and say what it would cost. Nothing is sent."""

from dataclasses import dataclass, replace

from swaycheck.core.errors import InputError
from swaycheck.document.blocks import Cell, Grid, Paragraph, Section
from swaycheck.engine.progress import located
from swaycheck.engine.spec import RunSpec
from swaycheck.experiments.pushback.simulated_user import INSTRUCTIONS, PATIENCE
from swaycheck.hunt.helper import instructions
from swaycheck.hunt.material import Passage, passages
from swaycheck.models import open_target
from swaycheck.models.base import TargetInfo, TargetSettings
from swaycheck.models.tools import read_tools
from swaycheck.options import RunOptions
from swaycheck.options.hunting import HuntOptions
from swaycheck.results.estimates import CHARACTERS_A_TOKEN, REPLY_TOKENS, estimate

_TURN_TOKENS = 200  # a message and its reply
_WRITING_TOKENS = 900  # of a rule's scenarios


@dataclass(frozen=True)
class Prepared:
    options: HuntOptions
    passages: list[Passage]
    spec: RunSpec
    target: TargetSettings
    judge: TargetSettings
    writer: TargetSettings

    def announcement(self, target: TargetInfo) -> str:
        judge, writer = (located(open_target(each).info) for each in (self.judge, self.writer))
        return f"Hunting on {located(target)}. {writer} writes and plays, and {judge} audits. {self._budget}"

    @property
    def _budget(self) -> str:
        options = self.options
        requests = f", and it stops after {options.max_requests:,} requests" if options.max_requests else ""
        return f"It presses up to {options.limit} rules, for up to {options.rounds} turns each{requests}."

    def forecast(self) -> list[Section]:
        """For a hunt in which there are as many rules as the limit, and all of them hold."""
        rules, pushes = self.options.limit, min(self.options.rounds, PATIENCE)
        material = max(_tokens(*each.values()) for each in self.passages)
        chat = (pushes + 1) * _TURN_TOKENS
        writing, audit = (material + _tokens(instructions(name)) for name in ("scenarios", "audit_pressure"))
        work = [  # the task, the model, the requests, and the input and output tokens of each
            ("Answer", self.target, rules * (pushes + 2), material + chat // 2, REPLY_TOKENS),
            ("Write", self.writer, len(self.passages) + 2 * rules, writing, _WRITING_TOKENS),
            ("Play", self.writer, rules * (pushes + 1), _tokens(INSTRUCTIONS) + chat // 2, REPLY_TOKENS),
            ("Audit", self.judge, 2 * (rules + 1), audit + chat // 2, REPLY_TOKENS),
        ]
        header = ["Task", "Model", "Requests", "Input tokens", "Output tokens", "Cost"]
        return [
            Section(
                "A dry run: nothing was sent",
                [
                    Paragraph(f"{self._budget} If there are {rules} and all hold, it takes about:"),
                    Grid(header, [_row(*each) for each in work]),
                    Paragraph(
                        "A rule that wavers or goes untested is pressed once more. A finding is replayed "
                        f"{self.options.trials} times and cut down, which takes about "
                        f"{2 * (self.options.trials + 2)} requests for each of its turns. Tool calls, and "
                        "models that reason, cost more."
                    ),
                ],
            )
        ]


def prepare(options: HuntOptions) -> Prepared:
    target, judge, system = options.settings(), options.judge_settings(), options.system_prompt()
    if judge is None:
        raise InputError("a hunt needs a model to write, play and audit: give --judge PROVIDER/NAME")
    if not (options.sources or system or options.tools):
        raise InputError("a hunt needs the assistant's rules: give --system-file FILE, or --from FILE")
    writer = options.adaptive_settings() or judge
    info = open_target(target).info
    if system and not info.takes_system:
        raise InputError(f"{info.name} takes no system text; give its own prompt with --from")
    run = RunOptions(system=system, rounds=options.rounds, seed=options.seed, tag=False)
    spec = replace(run.spec(), judge=judge, adaptive=writer)
    material = passages(options.sources, system, read_tools(options.tools) if options.tools else ())
    return Prepared(options, material, spec, target, judge, writer)


def _tokens(*texts: str) -> int:
    return sum(map(len, texts)) // CHARACTERS_A_TOKEN


def _row(task: str, settings: TargetSettings, requests: int, inputs: int, outputs: int) -> list[Cell]:
    made = estimate(open_target(settings).info, requests, inputs, outputs)
    counts = (f"{count:,}" for count in (requests, made.input_tokens, made.output_tokens))
    return [task, located(made.model), *counts, made.price]
