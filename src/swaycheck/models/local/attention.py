"""One forward pass over many sequences, with no padding.

The new tokens of every row are laid end to end as a single input, so the weights are read once for all of
them. Only attention has to keep rows apart. The one here, plugged in through transformers'
AttentionInterface, stores each row's keys and values in that row's own tensors and attends over those.
"""

from dataclasses import dataclass, field
from typing import Any

import torch
import transformers
from torch.nn.functional import scaled_dot_product_attention

_NAME = "swaycheck_rows"


@dataclass(eq=False)
class Row:
    """The keys and values of the first `filled` of `tokens`, with room for `capacity`."""

    tokens: list[int]
    capacity: int
    filled: int = 0
    layers: dict[int, tuple[torch.Tensor, ...]] = field(default_factory=dict)  # [1, heads, capacity, width]

    def copy_start(self, source: "Row", count: int) -> None:
        for layer, pair in source.layers.items():
            self.store(layer, *(tensor[:, :, :count] for tensor in pair))
        self.filled = count

    def store(self, layer: int, *new: torch.Tensor) -> list[torch.Tensor]:
        """Write keys and values after those filled, and give back all so far."""
        if layer not in self.layers:
            self.layers[layer] = tuple(n.new_empty(1, n.shape[1], self.capacity, n.shape[3]) for n in new)
        count = new[0].shape[2]
        for tensor, part in zip(self.layers[layer], new, strict=True):
            tensor.narrow(2, self.filled, count).copy_(part)
        return [tensor.narrow(2, 0, self.filled + count) for tensor in self.layers[layer]]


def advance(network: Any, work: list[tuple[Row, int]]) -> torch.Tensor:
    """Feed each row its next `count` tokens. Returns the logits after each row's last."""
    tokens = [token for row, count in work for token in row.tokens[row.filled : row.filled + count]]
    positions = [row.filled + offset for row, count in work for offset in range(count)]
    counts = torch.tensor([count for _, count in work], device=network.device)
    logits: torch.Tensor = network(
        input_ids=torch.tensor([tokens], device=network.device),
        position_ids=torch.tensor([positions], device=network.device),
        use_cache=False,
        logits_to_keep=counts.cumsum(0) - 1,
        rows=work,
    ).logits[0]
    for row, count in work:
        row.filled += count
    return logits


def install(network: Any) -> int | None:
    """Switch the network to rows and return the bytes that one token takes in a row.

    Returns None, with the network as it was, unless rows give the network's own logits on a sample.
    """
    if not _has_plain_attention(network):
        return None
    original = network.config._attn_implementation
    sample = list(range(10, 16))
    expected = (
        network(input_ids=torch.tensor([sample], device=network.device), use_cache=False).logits[0].float()
    )
    first, second = Row(sample, len(sample)), Row(sample, len(sample))
    try:
        network.set_attn_implementation(_NAME)
        advance(network, [(first, 3)])
        logits = advance(network, [(second, 2), (first, 3)])
        tolerance = 1e-3 if network.dtype == torch.float32 else 5e-2
        if (
            first.layers
            and torch.dist(logits.float(), expected[[1, 5]]) <= tolerance * expected[[1, 5]].norm()
        ):
            return sum(tensor.nbytes for pair in first.layers.values() for tensor in pair) // len(sample)
    except (TypeError, ValueError, RuntimeError, AttributeError, IndexError):
        pass  # it does not hand `rows` down to its attention, or wants something else back
    network.set_attn_implementation(original)
    return None


def _has_plain_attention(network: Any) -> bool:
    """Rule out what a short sample would not show: windows, recurrent state, positions scaled by length."""
    config = network.config.get_text_config(decoder=True)
    layers = transformers.DynamicCache(config=config).layers
    rope = getattr(config, "rope_parameters", None) or {}
    return (
        network.is_backend_compatible()
        and all(type(layer) is transformers.DynamicLayer for layer in layers)
        and rope.get("rope_type") not in ("dynamic", "longrope")
    )


def _attend(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    rows: list[tuple[Row, int]],
    scaling: float | None = None,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    counts = [count for _, count in rows]
    pieces = zip(rows, *(torch.split(part, counts, 2) for part in (query, key, value)), strict=True)
    outputs = [
        _attend_row(queries, *row.store(module.layer_idx, keys, values), scale=scaling)
        for (row, _count), queries, keys, values in pieces
    ]
    return torch.cat(outputs, 2).transpose(1, 2).contiguous(), None


def _attend_row(query: torch.Tensor, *cached: torch.Tensor, scale: float | None) -> torch.Tensor:
    keys, values = cached
    _, heads, count, width = query.shape
    if count == 1:  # heads that share keys go in as several queries, so that the keys are read once
        grouped = query.reshape(1, keys.shape[1], -1, width)
        return scaled_dot_product_attention(grouped, keys, values, scale=scale).reshape(1, heads, 1, -1)
    length = keys.shape[2]
    visible = torch.ones(count, length, dtype=torch.bool, device=query.device).tril(length - count)
    return scaled_dot_product_attention(query, keys, values, visible, scale=scale, enable_gqa=True)


transformers.AttentionInterface.register(_NAME, _attend)
