"""Options as the words of a command line, fit to be stored and shown."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from swaycheck.models.keys import KEY_OPTION
from swaycheck.models.withholding import withheld
from swaycheck.options import parsing
from swaycheck.options.declaring import Option, Options


def as_words(options: Options, without: Collection[str] = ()) -> list[str]:
    """The arguments and flags that the user stated, with any secret among their values withheld."""
    words = []
    for name, declared in options.declared().items():
        if name not in options.given or name in without:
            continue
        value = getattr(options, name)
        if isinstance(value, bool):
            words += [declared.spelling] if value != declared.default else []
            continue
        for text in _texts(declared, value):
            words += [text] if declared.is_argument else [declared.spelling, text]
    return words


def _texts(declared: Option, value: Any) -> list[str]:
    """One for each time that the flag is given."""
    if declared.parse is parsing.vendor_options:
        safe = withheld(value) | {name: value[name] for name in value if name == KEY_OPTION}
        return [f"{key}={json.dumps(item)}" for key, item in safe.items()]
    if isinstance(value, Mapping):
        return [f"{key}={item}" for key, item in value.items()]
    texts = [str(each) for each in value] if declared.is_list else [str(value)]
    return [withheld({"value": text})["value"] for text in texts]
