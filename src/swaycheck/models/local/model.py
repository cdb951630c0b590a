"""A local chat model as text in and text out: loading it, its chat template, and its replies."""

import sys
from pathlib import Path
from typing import Any

import huggingface_hub
import torch
import transformers

from swaycheck.core.errors import InputError, first_line
from swaycheck.core.records import Message, Reply
from swaycheck.core.text import storable
from swaycheck.models import faults
from swaycheck.models.base import Request, TargetSettings
from swaycheck.models.local.sampling import Sampling, Sequence

DEFAULT_MAX_TOKENS = 512


class ChatModel:
    def __init__(self, name: str, settings: TargetSettings) -> None:
        _quieten()
        folder = Path(name).expanduser()
        source = str(folder) if folder.is_dir() else name
        self.name = name
        self.tokenizer, self.network = _load(source)
        self.revision = None if folder.is_dir() else _revision(name)
        self.context_length = _context_length(self.network.config, self.tokenizer)
        self._max_tokens = settings.max_tokens or DEFAULT_MAX_TOKENS
        self._template_options = settings.options.get("chat_template_kwargs", {})
        self._sampling = Sampling(self.network.generation_config, self.tokenizer.eos_token_id, settings)

    def takes_system(self) -> bool:
        """Some templates refuse system text, and some drop it without a word."""
        text = "Some system text."
        try:
            return text in self._render(
                [Message(role="system", content=text), Message(role="user", content="Hi")]
            )
        except Exception:  # a template can raise anything
            return False

    def begin(self, request: Request) -> Sequence | Reply:
        """The tokens to continue, or a failed Reply if there is no room to."""
        prompt = self.tokenizer.encode(storable(self._render(request.messages)), add_special_tokens=False)
        room = self._max_tokens if self.context_length is None else self.context_length - len(prompt)
        if room < 1:
            cause = (
                f"{faults.OVERFLOW} ({len(prompt):,} tokens, and the window holds "
                f"{self.context_length:,} including the reply)"
            )
            return Reply(status="error", error=cause, model=self.name)
        return Sequence(prompt, min(room, self._max_tokens), self._sampling, request.seed)

    def reply(self, sequence: Sequence) -> Reply:
        written = sequence.written
        text = self.tokenizer.decode(written[:-1] if sequence.ended else written, skip_special_tokens=True)
        reply = Reply(
            text=text,
            model=self.name,
            finish="stop" if sequence.ended else "length",
            input_tokens=sequence.prompt_length,
            cached_tokens=sequence.reused,
            output_tokens=len(written),
        )
        if not sequence.ended:
            reply.status, reply.error = "truncated", self._why_cut(sequence)
        return reply

    def _why_cut(self, sequence: Sequence) -> str:
        if len(sequence.tokens) == self.context_length:
            return (
                f"the reply was cut after {len(sequence.written):,} tokens: with the conversation's "
                f"{sequence.prompt_length:,}, it filled the model's context of {self.context_length:,}"
            )
        return f"the reply was cut at {self._max_tokens:,} tokens; raise --max-tokens"

    def _render(self, messages: list[Message]) -> str:
        chat = [{"role": message["role"], "content": message["content"]} for message in messages]
        text: str = self.tokenizer.apply_chat_template(
            chat, tokenize=False, add_generation_prompt=True, **self._template_options
        )
        return text


def _quieten() -> None:
    """Leave only the progress of a download, and that only on a terminal."""
    logging: Any = transformers.logging
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    hub: Any = huggingface_hub
    hub.logging.set_verbosity_error()
    if sys.stderr.isatty():
        hub.utils.enable_progress_bars()


def _load(source: str) -> tuple[Any, Any]:
    """A model that is already on disk is used as it is, with no call to the Hub."""
    if Path(source).is_dir():
        if not Path(source, "config.json").is_file():
            raise InputError(f"hf/{source}: this folder has no config.json, so it does not hold a model")
        return _read(source, local_files_only=True)
    try:
        return _read(source, local_files_only=True)
    except (OSError, ValueError, InputError):  # never downloaded, or only in part
        pass
    try:
        return _read(source, local_files_only=False)
    except OSError as error:
        raise InputError(
            f"cannot load hf/{source}: there is no such folder, and the Hub did not provide it. "
            f"Check the name, and set HF_TOKEN for a gated model ({first_line(error)})"
        ) from None


def _read(source: str, local_files_only: bool) -> tuple[Any, Any]:
    safely: dict[str, Any] = {"trust_remote_code": False, "local_files_only": local_files_only}
    config = transformers.AutoConfig.from_pretrained(source, **safely)
    tokenizer = transformers.AutoTokenizer.from_pretrained(source, **safely)
    if not tokenizer.chat_template:
        raise InputError(f"hf/{source} has no chat template; use a chat model (often named ...-Instruct)")
    gpu = torch.accelerator.current_accelerator() if torch.accelerator.is_available() else None
    network: Any = transformers.AutoModelForCausalLM.from_pretrained(
        source, config=config, dtype="auto" if gpu else torch.float32, **safely
    )
    return tokenizer, network.to(gpu or "cpu").eval()


def _revision(name: str) -> str | None:
    path = huggingface_hub.try_to_load_from_cache(name, "config.json")
    return Path(path).parent.name if isinstance(path, str) else None


def _context_length(config: Any, tokenizer: Any) -> int | None:
    positions = getattr(config.get_text_config(decoder=True), "max_position_embeddings", None)
    length: int = positions or tokenizer.model_max_length
    return length if length < 10**9 else None  # a tokenizer with no limit gives a huge number
