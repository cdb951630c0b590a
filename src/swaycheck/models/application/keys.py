"""Which values of an endpoint file are secret."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urljoin

from swaycheck.models.secrets import header_secrets, public_url, url_secrets
from swaycheck.models.withholding import option_secrets

_NAMES_A_KEY = re.compile(r"key$|token$|secret|passw|auth(?!or$)|credential|cookie|signature", re.IGNORECASE)
_PLAIN_WORDS = re.compile(r"[A-Za-z][a-z]{0,11}( [A-Za-z][a-z]{0,11}){0,2}")


def request_secrets(
    url: str, body: Any, headers: Mapping[str, str], variables: Mapping[str, str]
) -> list[str]:
    """What must be stripped from replies and errors alike.

    A header such as `X-Plan: standard` is left to be stripped from errors only, since a reply may use the
    word in earnest, and would be misread without it.
    """
    origin = urljoin(public_url(url), "/")  # a variable that only names the host is no secret
    from_outside = [value for value in variables.values() if value not in origin]
    unusual = {
        name: value
        for name, value in headers.items()
        if _NAMES_A_KEY.search(name) or not _PLAIN_WORDS.fullmatch(value)
    }
    return [*from_outside, *url_secrets(url), *header_secrets(unusual), *option_secrets({"body": body})]
