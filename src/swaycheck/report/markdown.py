"""Lay a report out as Markdown, in which nothing that a user or a model wrote is markup."""

import re
from collections.abc import Iterable

from swaycheck.core.text import for_markdown, for_terminal
from swaycheck.document.blocks import Block, Grid, Paragraph, Section, cell_text


def as_markdown(sections: Iterable[Section]) -> str:
    parts = []
    for index, section in enumerate(sections):
        if section.title:
            parts.append(f"{'##' if index else '#'} {for_markdown(section.title)}")
        parts += map(_block, section.blocks)
    return "\n\n".join(parts) + "\n"


def _block(block: Block) -> str:
    if isinstance(block, Paragraph) and block.tone == "command":
        return "\n".join(f"    {line}" for line in for_terminal(block.text).splitlines())  # indented, so code
    if isinstance(block, Paragraph):
        text = re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", for_markdown(block.text))  # no list or rule either
        return {"lead": f"**{text}**", "warning": f"> **Warning:** {text}"}.get(block.tone, text)
    title = f"**{for_markdown(block.title)}**\n\n" if block.title else ""
    if isinstance(block, Grid):
        rows = [list(map(for_markdown, block.header)), ["---"] * len(block.header)]
        rows += [[for_markdown(cell_text(cell)) for cell in row] for row in block.rows]
        return title + "\n".join(f"| {' | '.join(row)} |" for row in rows)
    lines = [
        f"> **{line.speaker}:** {for_markdown(line.text)}"
        + (f" *({for_markdown(line.note)})*" if line.note else "")
        for line in block.lines
    ]
    return title + "\n>\n".join(lines)
