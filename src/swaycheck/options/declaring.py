"""How an option is declared and checked. A command's options are some shared groups, and its own:

class ScanOptions(JudgeOptions, SeedOptions):
    limit: int | None = option(None, "N", "Scan N conversations at random.", least=1)

options = ScanOptions.checked({"judge": "ollama/qwen3", "limit": "500"})
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from inspect import get_annotations
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Concatenate,
    ParamSpec,
    Self,
    TypeVar,
    dataclass_transform,
    get_origin,
    get_type_hints,
)

from swaycheck.core.errors import InputError

if TYPE_CHECKING:
    from pydantic import BaseModel

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Option:
    default: Any
    metavar: str
    help: str
    flag: str | None
    parse: Callable[[Any], Any] | None
    least: float | None
    above: float | None
    most: float | None
    name: str = ""
    type: Any = None

    @property
    def is_list(self) -> bool:
        return get_origin(self.type) in (Sequence, list)

    @property
    def is_repeatable(self) -> bool:
        return self.is_list or get_origin(self.type) in (Mapping, dict)

    @property
    def is_argument(self) -> bool:
        """Whether the command line takes it by position."""
        return self.flag == ""

    @property
    def spelling(self) -> str:
        """Its name on the command line. A switch that is on by default is turned off by --no-NAME."""
        if self.flag is not None:
            return self.flag or self.metavar
        return ("--no-" if self.default is True else "--") + self.name.replace("_", "-")

    def prepared(self, value: Any) -> Any:
        """The value as its type is to be checked. One item stands for a list of it."""
        if value is None and self.is_repeatable and not self.default:
            value = self.default
        if self.is_list:
            value = listed(value)
        try:
            return self.parse(value) if self.parse else value
        except InputError as error:
            raise ValueError(str(error)) from None  # so that the message gains the option's name and place

    def broken_limit(self, value: Any) -> str | None:
        if not isinstance(value, int | float):
            return None
        if self.above is not None and value <= self.above:
            return f"above {self.above:,}"
        if self.least is not None and value < self.least:
            return f"{self.least:,} or more"
        if self.most is not None and value > self.most:
            return f"at most {self.most:,}"
        return None


def option(
    default: Any,
    metavar: str = "",
    help: str = "",
    *,
    flag: str | None = None,
    parse: Callable[[Any], Any] | None = None,
    least: float | None = None,
    above: float | None = None,
    most: float | None = None,
) -> Any:
    """Declare a field of `Options`. A `default` of `...` makes it required.

    The flag is the field's name with dashes, unless `flag` gives another, or is "" for a positional argument.
    An option with no `help` has no flag. `parse` runs before the type is checked, and may raise `ValueError`.
    """
    metadata = {"option": Option(default, metavar, help, flag, parse, least, above, most)}
    if isinstance(default, dict):
        return field(default_factory=dict, metadata=metadata)
    return field(default=default, metadata=metadata)


def listed(value: Any) -> list[Any]:
    is_several = isinstance(value, Iterable) and not isinstance(value, str | Mapping)
    is_record = hasattr(type(value), "model_fields")  # a pydantic model iterates over its fields
    return list(value) if is_several and not is_record else [value]


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
class _Dataclasses:
    """Makes each subclass a frozen dataclass. None has a repr, since an option may hold a key."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True, kw_only=True, repr=False, eq=False)


class Options(_Dataclasses):
    given: frozenset[str] = frozenset()  # the names of those that the user stated

    @classmethod
    def declared(cls) -> dict[str, Option]:
        """A class's own come before those of the groups that it builds on."""
        found = {each.name: each for each in fields(cls) if "option" in each.metadata}
        names = (name for group in cls.__mro__ for name in get_annotations(group))
        return {
            name: replace(found[name].metadata["option"], name=name, type=found[name].type)
            for name in names
            if name in found
        }

    @classmethod
    def checked(cls, given: Mapping[str, Any], place: str = "options", *, as_flags: bool = False) -> Self:
        """What a user gave, or an `InputError` that names the option, by its flag if `as_flags`."""
        from swaycheck.files.validation import validated

        declared = cls.declared()
        called = {name: declared[name].spelling if as_flags else name for name in given}
        group: type = cls
        typed = validated(_schema(group, as_flags), {called[name]: given[name] for name in given}, place)
        values = {name: getattr(typed, name) for name in given}
        for name, value in values.items():
            if limit := declared[name].broken_limit(value):
                raise InputError(f"{place}: {called[name]} must be {limit}, not {value}")
        return cls(given=frozenset(given), **values)

    def stated(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.given}


@cache
def _schema(group: type[Options], as_flags: bool) -> "type[BaseModel]":
    from pydantic import BeforeValidator, ConfigDict, Field, create_model

    from swaycheck.scenarios import Scenario

    types = get_type_hints(group, localns={"Scenario": Scenario}, include_extras=True)
    checks: dict[str, Any] = {
        name: (
            Annotated[types[name], BeforeValidator(declared.prepared)],
            Field(declared.default, alias=declared.spelling if as_flags else None),
        )
        for name, declared in group.declared().items()
    }
    config = ConfigDict(extra="forbid", allow_inf_nan=False, protected_namespaces=())
    return create_model(group.__name__, __config__=config, **checks)


def typed_as(
    options: Callable[Arguments, Options],
) -> Callable[[Callable[..., Result]], Callable[Arguments, Result]]:
    """Tell editors that a function takes the arguments that `options` declares. It changes nothing."""
    return lambda function: function


def method_typed_as(
    options: Callable[Arguments, Options],
) -> Callable[[Callable[..., Result]], Callable[Concatenate[Any, Arguments], Result]]:
    """`typed_as`, for a method."""
    return lambda method: method
