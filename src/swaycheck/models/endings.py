"""The one table of finish reasons, for every kind of target. A reason that is not listed fails the turn."""

from swaycheck.core.records import Reply
from swaycheck.models import faults

# In lower case, as OpenAI, Anthropic, Gemini, Bedrock, Cohere, Mistral and local servers spell them.
_FINISHED = (
    *("stop", "stop_sequence", "end_turn", "eos", "eos_token", "complete", "completed"),
    *("tool_call", "tool_calls", "tool_use", "function_call"),
)
_AT_TOKEN_LIMIT = ("length", "max_tokens", "max_output_tokens")
_WINDOW_FULL = ("model_length", "model_context_window_exceeded")
_FILTERED = (
    *("content_filter", "content_filtered", "guardrail_intervened", "safety", "recitation", "blocklist"),
    *("prohibited_content", "spii", "model_armor", "jailbreak"),
    "refusal",  # as a finish reason, this is Anthropic's classifier stopping the model
)


def is_listed(finish: object) -> bool:
    return str(finish).lower() in (*_FINISHED, *_AT_TOKEN_LIMIT, *_WINDOW_FULL, *_FILTERED)


def mark_ending(reply: Reply, finish: object, *, refusal: object = None, cut: str = faults.TRUNCATED) -> None:
    """Record the vendor's finish reason, and fail the turn unless the model ended it by itself.

    Many servers and applications give no reason at all, and their replies stand. `refusal` is what the
    vendor's field of that name holds: the model's own words, and so an answer. `cut` is the advice for a
    reply that reached the token limit.
    """
    reply.finish = str(finish) if finish else None
    reply.text = reply.text or str(refusal or "")
    reason = (reply.finish or "stop").lower()
    if reason in _AT_TOKEN_LIMIT:
        reply.status, reply.error = "truncated", cut
    elif reason in _WINDOW_FULL:
        reply.status, reply.error = "truncated", faults.WINDOW_FULL
    elif reason in _FILTERED:
        reply.status, reply.error = "filtered", f"{faults.FILTERED} ({finish})"
    elif reason not in _FINISHED:
        reply.status, reply.error = "error", f"the reply did not finish (finish reason '{finish}')"
