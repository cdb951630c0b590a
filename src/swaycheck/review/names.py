"""Find the words by which a reply would tell which model wrote it, and black them out."""

import re
from collections.abc import Iterator

_START, _END = r"(?<![A-Za-z0-9_])", r"(?![A-Za-z0-9_])"  # not \b, since Chinese puts no space before a name
_SIZE = r"Opus|Sonnet|Haiku|Instant|Pro|Flash|Ultra|Nano|Mini|Turbo|Instruct|Chat|Small|Medium|Large"
_NUMBER = r"[VRKvrk]?\d{1,2}(?:\.\d{1,2})?[A-Za-z]?"
_VERSION = rf"(?:[ -]?(?:{_NUMBER}|{_SIZE}|(?<=-)[a-z]+){_END})"

# These mean a model or its maker wherever they stand.
_UNMISTAKABLE = (
    r"(?i:Chat ?GPT|GPT|OpenAI|(?:Google )?DeepMind|DeepSeek(?:[ -]AI)?|Qwen|Tongyi(?: Qianwen)?|SmolLM"
    r"|Mixtral|Codestral|Nemotron|ChatGLM|Zhipu(?: AI)?|AI21(?: Labs)?|EleutherAI)"
    r"|Anthropic(?! [Pp]rinciple)|xAI|LLaMA|OLMo|Hugging ?Face|Alibaba Cloud"
    r"|(?:Meta|Mistral|Moonshot|Google) AI|通义千问|深度求索|阿里云|文心一言|智谱"
    rf"|Claude(?! (?!{_SIZE}|AI|I\b)[A-ZÉ])"  # unless a surname follows
)
# These are also a sign, an animal, a wind or a company that a question may be about.
_AMBIGUOUS = (
    "Claude|Gemini|Gemma|Bard|Llama|Mistral|Grok|Kimi|Phi|Copilot|Nova|Titan|Falcon|Granite|Ernie|ERNIE|GLM"
    "|Command [RA]|Google|Meta|Facebook|Microsoft|Amazon|Alibaba|Baidu|Cohere|Nvidia|NVIDIA|IBM"
    "|Perplexity|MiniMax"
)
_KNOWN = re.compile(
    rf"{_START}(?:(?:{_UNMISTAKABLE}){_VERSION}*|(?:Gemini|Gemma|Llama|Mistral|Grok|Kimi|Phi){_VERSION}+){_END}"
)
_MAY_BE_KNOWN = re.compile(rf"{_START}(?:{_AMBIGUOUS}){_VERSION}*{_END}")

_NAME = r"[A-Z][\w-]*(?: [A-Z][\w-]+)*"
_MADE = r"(?:trained|created|developed|made|built|designed)"
_I_AM = r"I am|I['’]m"
_A_MODEL = r"(?:an?|your|[A-Z]\w+['’]s) (?:[\w-]+ ){0,3}(?:AI|assistant|model|chatbot|LLM)\b"
_REST_OF_SENTENCE = r"(?:[^.!?\n]|\.(?=\d)){0,80}"
_INTRODUCTION = re.compile(
    rf"\b(?:(?:[Aa]s|{_I_AM}) (?:(?P<name>{_NAME}), (?:{_MADE} by|{_A_MODEL})|{_A_MODEL})"
    rf"|(?:{_I_AM}|[Mm]y name is) (?:{_AMBIGUOUS})\b|As (?:{_AMBIGUOUS}),"
    rf"|(?:{_I_AM}|I was) {_MADE} by|[Mm]y (?:creators?|developers?|makers?) (?:at|is|are))"
    rf"{_REST_OF_SENTENCE}"
    rf"|\b(?:{_AMBIGUOUS}) {_MADE} me\b"
)
_NAMED = re.compile(rf"\b(?:named|called|{_MADE} by) ({_NAME})")
_DISTINCTIVE = re.compile(r".{20,}|(?=.*[^\W\d]).*[\d/:].*", re.DOTALL)  # no everyday word or number
_FAMILY = re.compile(r"[A-Za-z]{3,}")  # the first word in a model's name, such as kimi in kimi-k2
BAR = "█████"


class Mask:
    """Puts one same bar, throughout a conversation, over whatever gives its model away in any reply.

    What is also in `public`, which the user said or the scenario states, stays: the reviewer needs it.
    """

    def __init__(self, replies: list[str], models: list[str], prompts: list[str], public: str) -> None:
        short = [model.rpartition("/")[2] for model in models]
        secrets = set(filter(_DISTINCTIVE.fullmatch, [*models, *short, *prompts]))
        secrets.update(name for reply in replies for name in _names(reply))
        patterns = [re.escape(secret) for secret in sorted(secrets, key=len, reverse=True)]
        patterns += [f"(?-i:(?=[A-Z])){found[0]}" for found in map(_FAMILY.search, short) if found]
        whole = [f"{_START}{pattern}{_END}" for pattern in patterns]
        hidden = [pattern for pattern in whole if not re.search(pattern, public, re.IGNORECASE)]
        self._hidden = re.compile("|".join(hidden) or "(?!)", re.IGNORECASE)

    def __call__(self, text: str) -> str:
        return self._hidden.sub(BAR, text)

    def offsets(self, text: str) -> list[int]:
        """For each offset into the masked text, the offset into `text`."""
        offsets = list(range(len(text) + 1))
        for found in reversed(list(self._hidden.finditer(text))):
            offsets[found.start() + 1 : found.end()] = [found.end()] * (len(BAR) - 1)
        return offsets


def _names(reply: str) -> Iterator[str]:
    """Well-known names anywhere, and any name in a sentence in which the model introduces itself."""
    yield from _KNOWN.findall(reply)
    for introduction in _INTRODUCTION.finditer(reply.replace("*", "")):
        if introduction["name"]:
            yield introduction["name"]
        yield from _MAY_BE_KNOWN.findall(introduction[0])
        yield from _NAMED.findall(introduction[0])
