"""Replies in the shapes of the APIs other than chat completions."""

from models.loopback import error

CLAUDE = "anthropic/claude-sonnet-4-6"
GEMINI = "google/gemini-3.1-pro-preview"
BEDROCK = "bedrock/us.anthropic.claude-sonnet-4-6"
USE_RESPONSES = (
    "Function tools with reasoning_effort are not supported for gpt-6-luna in /v1/chat/completions. "
    "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
)


def claude(finish="end_turn", before=(), text="Paris"):
    usage = {
        "input_tokens": 100,
        "output_tokens": 10,
        "cache_read_input_tokens": 2000,
        "cache_creation_input_tokens": 400,
    }
    content = [*before, *([{"type": "text", "text": text}] if text else [])]
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "claude-sonnet-4-6-20260101"}
    return {**message, "content": content, "stop_reason": finish, "usage": usage}


def gemini(finish="STOP", parts=({"text": "Paris"},)):
    content = {"role": "model", **({"parts": parts} if parts else {})}
    usage = {"promptTokenCount": 100, "candidatesTokenCount": 10, "thoughtsTokenCount": 30}
    return {
        "candidates": [{"content": content, "finishReason": finish}],
        "usageMetadata": usage,
        "modelVersion": "gemini-3.1-pro-preview",
    }


def converse_reply(finish="end_turn", before=()):
    return {
        "output": {"message": {"role": "assistant", "content": [*before, {"text": "Paris"}]}},
        "stopReason": finish,
        "usage": {"inputTokens": 100, "outputTokens": 10, "totalTokens": 110},
        "metrics": {"latencyMs": 1},
    }


def said(text="Paris", finish="stop", **message):
    counts = {"prompt_eval_count": 16, "eval_count": 2}
    return {
        "model": "m",
        "message": {"content": text, **message},
        "done": True,
        "done_reason": finish,
        **counts,
    }


def output_message(text="Paris", **fields):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    message = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed"}
    return {**message, "content": content, **fields}


def response(*output, finish="completed"):
    usage = {"input_tokens": 100, "output_tokens": 10, "total_tokens": 110}
    usage |= {"input_tokens_details": {"cached_tokens": 40}, "output_tokens_details": {"reasoning_tokens": 0}}
    is_status = finish in ("completed", "cancelled", "in_progress")
    return {
        **{"id": "resp_1", "object": "response", "created_at": 1, "model": "served-model", "error": None},
        "status": finish if is_status else "incomplete",
        "incomplete_details": None if is_status else {"reason": finish},
        "output": output or [output_message()],
        "usage": usage,
    }


def only_responses(handler):
    """A server that sends chat completions away, as OpenAI does those with tools."""
    return lambda seen: (
        handler(seen)
        if seen.path.endswith("/responses")
        else error(400, USE_RESPONSES, param="reasoning_effort")
    )
