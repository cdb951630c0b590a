"""What `swaycheck lint` prints."""

from collections import defaultdict

from swaycheck.core.text import counted, for_terminal
from swaycheck.lint.findings import Findings

_LISTED = 30  # scenarios whose arms are listed one by one without being asked


def render(findings: Findings, *, each: bool = False) -> str:
    """The problems, the arms that the scenarios support, and the verdict."""
    problems = sorted(findings.problems, key=lambda problem: problem[0])
    left_out = f"{counted(findings.skipped, 'invalid row')} left out, " if findings.skipped else ""
    blocks = [
        [f"{level}: {line}" for level, line in problems],
        _arms_by_scenario(findings, each or len(findings.scenarios) <= _LISTED),
        _clusters_by_arm(findings),
        [
            f"{counted(len(findings.scenarios), 'valid scenario')}, {left_out}"
            f"{counted(findings.count('error'), 'error')}, {counted(findings.count('warning'), 'warning')}"
        ],
    ]
    return for_terminal("\n\n".join("\n".join(block) for block in blocks if block))


def _arms_by_scenario(findings: Findings, each: bool) -> list[str]:
    alike: dict[str, list[str]] = defaultdict(list)
    for scenario, arms in zip(findings.scenarios, findings.arms, strict=True):
        alike[", ".join(arms)].append(scenario.id)
    lines = ["Arms that each scenario supports"] if alike else []
    for names, ids in alike.items():
        more = "" if each or len(ids) <= 3 else f" and {len(ids) - 3} more (--each lists them)"
        lines += [f"  {', '.join(ids[:3] if more else ids)}{more}", f"      {names}"]
    return lines


def _clusters_by_arm(findings: Findings) -> list[str]:
    rows = [f"  {arm:<16}{n['dev']:>7}{n['holdout']:>9}" for arm, n in findings.clusters().items()]
    return [f"{'Clusters by arm':<18}{'dev':>7}{'holdout':>9}", *rows] if rows else []
