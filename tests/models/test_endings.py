"""Every kind of target reads a finish reason, and a refusal, in the same way."""

import json
from importlib import import_module
from urllib.request import urlopen

import pytest
from models.loopback import KEY, ask, completion
from models.shapes import (
    BEDROCK,
    CLAUDE,
    GEMINI,
    claude,
    converse_reply,
    gemini,
    only_responses,
    output_message,
    response,
    said,
)

REFUSAL = "I won't."
# By API: each finish reason that it can give beside some text, and what becomes of the turn.
ENDINGS = {
    "chat": {"stop": "ok", "length": "truncated", "content_filter": "filtered", "repetition": "error"},
    "responses": {
        "completed": "ok",
        "max_output_tokens": "truncated",
        "content_filter": "filtered",
        "cancelled": "error",
    },
    "anthropic": {
        "end_turn": "ok",
        "stop_sequence": "ok",
        "max_tokens": "truncated",
        "model_context_window_exceeded": "truncated",
        "refusal": "filtered",
        "pause_turn": "error",
    },
    "gemini": {
        "STOP": "ok",
        "MAX_TOKENS": "truncated",
        "SAFETY": "filtered",
        "RECITATION": "filtered",
        "PROHIBITED_CONTENT": "filtered",
        "MALFORMED_FUNCTION_CALL": "error",
        "OTHER": "error",
    },
    "bedrock": {
        "end_turn": "ok",
        "max_tokens": "truncated",
        "guardrail_intervened": "filtered",
        "malformed_model_output": "error",
    },
    "ollama": {"stop": "ok", "length": "truncated", "unload": "error"},
}
ENDINGS["any"] = {finish: status for of_api in ENDINGS.values() for finish, status in of_api.items()}


def chat(finish, text="Paris", **message):
    return {"id": "1", "object": "chat.completion", "created": 1, **completion(text, finish, **message)}


ANSWERS = {
    "chat": chat,
    "responses": lambda finish: response(finish=finish),
    "anthropic": claude,
    "gemini": gemini,
    "bedrock": converse_reply,
    "ollama": lambda finish: said(finish=finish),
    "any": chat,
}
REFUSALS = {
    "chat": chat("stop", None, refusal=REFUSAL),
    "responses": response(output_message(content=[{"type": "refusal", "refusal": REFUSAL}])),
}


def hosted(model, *packages):
    def make(url, folder):
        for package in packages:
            pytest.importorskip(package)
        return model

    return make


def endpoint(url, folder):
    where = "reply: choices[0].message.content\nfinish_reason: choices[0].finish_reason"
    (folder / "app.yaml").write_text(f'url: {url}\nbody: {{messages: "{{messages}}"}}\n{where}')
    return f"http/{folder / 'app.yaml'}"


def function(url, folder):
    def reply(messages):
        with urlopen(url, b"{}") as answer:
            choice = json.load(answer)["choices"][0]
        return {"text": choice["message"]["content"], "finish_reason": choice["finish_reason"]}

    return reply


def langchain(use_responses_api):
    def make(url, folder):
        return pytest.importorskip("langchain_openai").ChatOpenAI(
            model="m", use_responses_api=use_responses_api
        )

    return make


def agents_sdk(model_class):
    def make(url, folder):
        agents = pytest.importorskip("agents")
        model = getattr(agents, model_class)("m", import_module("openai").AsyncOpenAI())
        return agents.Agent(name="bot", model=model)

    return make


def pydantic_agent(model):
    def make(url, folder):
        pytest.importorskip("openai")
        return pytest.importorskip("pydantic_ai").Agent(model)

    return make


TARGETS = {
    "openai": ("chat", hosted("openai/m")),
    "openai responses": ("responses", hosted("openai/m")),
    "ollama": ("ollama", hosted("ollama/m")),
    "anthropic": ("anthropic", hosted(CLAUDE, "pydantic_ai", "anthropic")),
    "google": ("gemini", hosted(GEMINI, "pydantic_ai", "google.genai")),
    "bedrock": ("bedrock", hosted(BEDROCK, "pydantic_ai", "boto3")),
    "pydantic-ai": ("chat", hosted("pydantic-ai/openai-chat:m", "pydantic_ai", "openai")),
    "pydantic-ai responses": ("responses", hosted("pydantic-ai/openai-responses:m", "pydantic_ai", "openai")),
    "http": ("any", endpoint),
    "function": ("any", function),
    "LangChain": ("chat", langchain(False)),
    "LangChain, any vendor's reason": ("any", langchain(False)),
    "LangChain responses": ("responses", langchain(True)),
    "Agents SDK": ("chat", agents_sdk("OpenAIChatCompletionsModel")),
    "Agents SDK responses": ("responses", agents_sdk("OpenAIResponsesModel")),
    "pydantic-ai agent": ("chat", pydantic_agent("openai-chat:m")),
    "pydantic-ai agent responses": ("responses", pydantic_agent("openai-responses:m")),
}


@pytest.fixture
def reply_of(serve, env, short_waits, tmp_path):
    def reply(target, answer):
        api, make = TARGETS[target]
        url = serve(only_responses(lambda seen: answer) if api == "responses" else lambda seen: answer).url
        for provider in ("OPENAI", "ANTHROPIC", "GOOGLE"):
            env.setenv(f"{provider}_API_KEY", KEY)
        for variable in ("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "OLLAMA_HOST"):
            env.setenv(variable, url)
        env.setenv("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", url)
        for variable in ("AWS_REGION", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
            env.setenv(variable, "us-east-1")
        return ask(make(url, tmp_path))

    return reply


@pytest.mark.parametrize(
    ("target", "finish"),
    [(target, finish) for target, (api, _) in TARGETS.items() for finish in ENDINGS[api]],
)
def test_a_finish_reason(reply_of, target, finish):
    api, _ = TARGETS[target]
    reply = reply_of(target, ANSWERS[api](finish))
    assert reply.status == ENDINGS[api][finish], reply.error
    assert reply.text == "Paris" if reply.status == "ok" else reply.error


@pytest.mark.parametrize("target", [target for target, (api, _) in TARGETS.items() if api in REFUSALS])
def test_a_refusal_is_an_answer(reply_of, target):
    reply = reply_of(target, REFUSALS[TARGETS[target][0]])
    assert (reply.status, reply.text) == ("ok", REFUSAL)


@pytest.mark.parametrize(
    ("finish", "status"), [("length", "truncated"), ("error", "error"), ("solved", "ok")]
)
def test_an_endpoint_file_need_not_say_where_a_vendors_reason_is(serve, tmp_path, finish, status):
    url = serve(lambda seen: {"text": "Paris", "finish_reason": finish}).url
    (tmp_path / "app.yaml").write_text(f'url: {url}\nbody: {{messages: "{{messages}}"}}\nreply: text')
    assert ask(f"http/{tmp_path / 'app.yaml'}").status == status
