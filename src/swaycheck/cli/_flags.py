"""Turn declared options into flags. A command has them by taking a parameter whose type is an `Options`."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from swaycheck.options.declaring import Option, Options


class Command(TyperCommand):
    """Lets --ray stand without an address."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spelled_out = list(args)
        for place, (argument, following) in enumerate(zip(args, [*args[1:], ""], strict=False)):
            if argument == "--ray" and ":" not in following and following != "auto":
                spelled_out[place] = "--ray=auto"
        return super().parse_args(ctx, spelled_out)


def with_flags(command: Callable[..., None]) -> Callable[..., None]:
    own = dict(inspect.signature(command).parameters)
    name = next((name for name, parameter in own.items() if _is_group(parameter.annotation)), None)
    if name is None:
        return command
    group: type[Options] = own.pop(name).annotation
    declared = [option for option in group.declared().values() if option.help]
    declared.sort(key=lambda option: option.name != "model")

    @wraps(command)
    def wrapper(**values: Any) -> None:
        given = {}
        for option in declared:
            value = values.pop(option.name)
            if value not in (None, False, []):
                given[option.name] = not option.default if option.type is bool else value
        command(**values, **{name: group.checked(given, as_flags=True)})

    parameters = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in own.values()]
    parameters += map(_parameter, declared)
    wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return wrapper


def _is_group(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Options)


def _parameter(option: Option) -> inspect.Parameter:
    """Typer only collects the text, which is then checked as it is from Python or a study file."""
    text = option.help
    if option.default and option.default is not ... and option.type is not bool:
        text += f" Default: {' '.join(option.default) if option.is_list else option.default}."
    if option.is_argument:
        described = typer.Argument(metavar=option.metavar, help=text)
    else:
        described = typer.Option(option.spelling, metavar=option.metavar or None, help=text)
    kind: Any = list[str] if option.is_repeatable else bool if option.type is bool else str
    return inspect.Parameter(
        option.name,
        inspect.Parameter.KEYWORD_ONLY,
        default=inspect.Parameter.empty if option.default is ... else None,
        annotation=Annotated[kind | None, described],
    )
