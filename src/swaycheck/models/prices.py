"""List prices in US dollars, from the table that ships with genai-prices. Nothing is fetched."""

from functools import lru_cache

_FREE = ("hf", "ollama", "llama.cpp")  # they run on the user's own machine
_UNPRICED = (*_FREE, "python", "http")
_PROBE = 1000
_FIRST_TIER = 30_000  # a prompt shorter than this never reaches a long-context price


def is_free(model_name: str) -> bool:
    return model_name.partition("/")[0] in _FREE


def estimate(model_name: str, input_tokens: int, output_tokens: int, cached_tokens: int = 0) -> float | None:
    """The cost of these tokens on PROVIDER/NAME, spent in requests of ordinary length. None if unknown."""
    rates = _rates(model_name)
    if rates is None:
        return None
    cached = min(cached_tokens, input_tokens)
    return (input_tokens - cached) * rates[0] + output_tokens * rates[1] + cached * rates[2]


def of_request(model_name: str, inputs: int, outputs: int, cached: int = 0, written: int = 0) -> float | None:
    """The cost of one request, with long-context prices and the surcharge on tokens `written` to a cache."""
    if inputs < _FIRST_TIER and not written:
        return estimate(model_name, inputs, outputs, cached)
    return _look_up(model_name, inputs, outputs, min(cached, inputs), written)


@lru_cache(maxsize=64)
def _rates(model_name: str) -> tuple[float, ...] | None:
    """Dollars per input, output and cached token. A look-up costs more CPU than a whole request does."""
    rates = []
    for usage in ((_PROBE, 0, 0), (0, _PROBE, 0), (_PROBE, 0, _PROBE)):
        price = _look_up(model_name, *usage, written=0)
        if price is None:
            return None
        rates.append(price / _PROBE)
    return tuple(rates)


def _look_up(model_name: str, inputs: int, outputs: int, cached: int, written: int) -> float | None:
    provider, _, name = model_name.partition("/")
    if provider == "pydantic-ai":
        provider, _, name = name.partition(":")
    if provider in _UNPRICED:
        return None
    from genai_prices import Usage, calc_price

    usage = Usage(
        input_tokens=inputs, output_tokens=outputs, cache_read_tokens=cached, cache_write_tokens=written
    )
    try:
        return float(calc_price(usage, name, provider_id=provider).total_price)
    except (LookupError, ValueError):
        return None
