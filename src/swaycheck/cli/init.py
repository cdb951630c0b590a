from pathlib import Path
from typing import Annotated

import typer


def command(
    folder: Annotated[Path, typer.Argument(metavar="[FOLDER]", help="Where to write it.")] = Path(),
) -> None:
    """Write a commented starter project that runs as it is. Never overwrites a file."""
    import shlex

    from swaycheck.cli.starter_project.project import init

    print("Wrote", ", ".join(map(str, init(folder))), end="\n\nNext:\n")
    if folder != Path():
        print(f"  cd {shlex.quote(str(folder))}")
    print("  swaycheck lint scenarios.yaml\n  swaycheck run --config study.yaml --out runs/first")
    print("  swaycheck check runs/first")
