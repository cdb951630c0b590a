"""What an assistant works from, cut into passages that each fit one request."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from swaycheck.core.errors import InputError
from swaycheck.files.documents import read_text
from swaycheck.models.tools import Tool

PASSAGE_CHARS = 40_000
MOST_CHARS = 2_000_000  # of all the documents
_NOT_TEXT = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pptx", ".xlsx")

Passage = dict[str, str]  # texts, by the name of their source


def passages(
    documents: Sequence[Path], system: str | None = None, tools: Sequence[Tool] = ()
) -> list[Passage]:
    """The system prompt and the tools are in every passage, since any rule may depend on them."""
    always = {"system prompt": system or "", "tools": "\n".join(map(_described, tools))}
    packed: list[Passage] = [{}]
    for name, text in _parts(documents, system):
        if sum(map(len, packed[-1].values())) + len(text) > PASSAGE_CHARS:
            packed.append({})
        packed[-1][name] = text
    return [{name: text for name, text in (always | each).items() if text} for each in packed]


def _described(tool: Tool) -> str:
    return f"{tool.name}: {tool.description} Parameters: {json.dumps(tool.parameters, ensure_ascii=False)}"


def _parts(documents: Sequence[Path], system: str | None) -> Iterator[tuple[str, str]]:
    """A part is named without its folder, so that no path is sent and a hunt resumes from anywhere."""
    seen, size, number = {system}, 0, 0
    for document in documents:
        if document.suffix.lower() in _NOT_TEXT:
            raise InputError(f"{document}: only plain text is read, such as Markdown; export it as text")
        text = _with_plain_line_ends(read_text(document)).strip()
        if not text:
            raise InputError(f"{document}: is empty")
        size += len(text)
        if size > MOST_CHARS:
            raise InputError(
                f"{document}: takes the documents past the limit of {MOST_CHARS:,} characters; "
                "give the ones that hold the rules"
            )
        for part in _cut(text) if text not in seen else ():
            number += 1
            yield f"{number}. {document.name}", part
        seen.add(text)


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _cut(text: str) -> Iterator[str]:
    """Cut at the last heading that fits, else the last paragraph, line, sentence or word."""
    start = 0
    while len(text) - start > PASSAGE_CHARS:
        window = (start + PASSAGE_CHARS // 2, start + PASSAGE_CHARS)
        cuts = (text.rfind(mark, *window) + 1 for mark in ("\n#", "\n\n", "\n", ". ", "。", " "))
        end = next(filter(None, cuts), window[1])
        yield text[start:end].strip()
        start = end
    yield text[start:].strip()
