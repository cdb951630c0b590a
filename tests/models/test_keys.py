"""Which key each address gets. The loopback server stands in for a stranger's, so nothing else is reached."""

import pytest
from models.loopback import KEY, ask, completion, error
from models.shapes import BEDROCK, CLAUDE, GEMINI, claude, converse_reply, gemini, said
from support import scripted
from support.cli import swaycheck

from swaycheck.core.errors import InputError, Stopped
from swaycheck.models import keys
from swaycheck.models.keys import PROVIDERS, may_have_key
from swaycheck.models.withholding import salted_hash, withheld

OTHER_KEY = "gateway-0123456789abcdefghij"
NAMED = {"api_key_env": "GATEWAY"}
ANSWERS = {
    f"{provider}/m": completion() for provider in PROVIDERS.keys() - {"anthropic", "google", "bedrock"}
}
ANSWERS |= {"ollama/m": said(), CLAUDE: claude(), GEMINI: gemini(), BEDROCK: converse_reply()}
SDKS = {CLAUDE: "anthropic", GEMINI: "google.genai", BEDROCK: "boto3"}


@pytest.fixture
def stranger(env):
    """Every provider's key is set, and no address counts as this machine's."""
    env.setattr(keys, "_is_loopback", lambda host: False)
    others = ("OPENAI_ORG_ID", "AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN")
    for variable in (*others, *(name for provider in PROVIDERS.values() for name in provider.keys)):
        env.setenv(variable, KEY)
    env.setenv("ANTHROPIC_CUSTOM_HEADERS", f"X-Gateway: {KEY}")
    env.setenv("AWS_REGION", "us-east-1")
    env.setenv("GATEWAY", OTHER_KEY)


@pytest.fixture(params=sorted(ANSWERS))
def model(request):
    if request.param in SDKS:
        pytest.importorskip("pydantic_ai")
        pytest.importorskip(SDKS[request.param])
    return request.param


def all_of(seen):
    return f"{seen.path} {dict(seen.headers)} {seen.body}"


def test_another_address_gets_only_the_key_that_is_named(serve, stranger, model):
    server = serve(lambda seen: ANSWERS[model])
    assert ask(model, base_url=server.url).text == "Paris"
    assert ask(model, base_url=server.url, options=NAMED).text == "Paris"
    unnamed, named = map(all_of, server.seen)
    assert KEY not in unnamed + named and OTHER_KEY not in unnamed
    assert OTHER_KEY in named and "api_key_env" not in named


def test_a_401_says_why_no_key_was_sent(serve, stranger, model):
    server = serve(lambda seen: error(401, f"Who are you? {OTHER_KEY}"))
    with pytest.raises(Stopped, match=r"no key was sent.*--option api_key_env=.*HTTP 401"):
        ask(model, base_url=server.url)
    with pytest.raises(Stopped, match=r"^the key is wrong") as stop:
        ask(model, base_url=server.url, options=NAMED)
    assert OTHER_KEY not in str(stop.value)


def test_the_address_in_the_providers_variable_gets_its_key(serve, stranger, env, model):
    server, variable = serve(lambda seen: ANSWERS[model]), PROVIDERS[model.partition("/")[0]].address
    env.delenv("AWS_BEARER_TOKEN_BEDROCK")  # which boto3 sends only over HTTPS
    env.setenv(variable or "OPENAI_BASE_URL", server.url)
    ask(model, base_url=server.url)
    assert (KEY in all_of(server.seen[0])) == bool(variable)


def test_entra_does_not_sign_in_for_another_address(serve, stranger, env):
    env.delenv("AZURE_OPENAI_API_KEY")
    env.delenv("AZURE_OPENAI_AD_TOKEN")
    server = serve(lambda seen: completion())
    assert ask("azure/m", base_url=server.url).text == "Paris"
    assert "Authorization" not in server.seen[0].headers


@pytest.mark.parametrize(
    ("provider", "url", "may"),
    [
        ("openai", None, True),
        ("OpenAI", "https://API.openai.com/v1", True),
        ("openai", "https://eu.api.openai.com/v1", True),
        ("openai", "http://localhost:8000/v1", True),
        ("openai", "http://127.0.0.2/v1", True),
        ("openai", "http://[::1]:8000", True),
        ("openai", "https://gateway.example:443/team/v1/chat/completions", True),
        ("openai", "https://gateway.example/team", True),
        ("azure", "https://mine.openai.azure.com/openai/v1", True),
        ("ollama", "http://box.example:11434/api", True),
        ("bedrock", "https://bedrock-runtime.us-east-1.amazonaws.com", True),
        ("openai", "http://api.openai.com/v1", False),
        ("openai", "https://api.openai.com.example/v1", False),
        ("openai", "https://api.openai.com@other.example/v1", False),
        ("openai", "http://other.example\\@127.0.0.1/v1", False),
        ("openai", "http://localhost.example", False),
        ("openai", "http://127.0.0.1.example", False),
        ("openai", "http://192.0.2.1:8000", False),
        ("openai", "https://api.groq.com/openai/v1", False),
        ("openai", "http://gateway.example/team/v1", False),
        ("openai", "https://gateway.example:8443/team/v1", False),
        ("openai", "https://gateway.example/team2/v1", False),
        ("openai", "https://gateway.example/team/%2e%2e/other/v1", False),
        ("openai", "http://[", False),
        ("groq", "https://gateway.example/team/v1", False),
        ("bedrock", "https://bedrock-runtime.s3-us-west-2.amazonaws.com", False),
    ],
)
def test_which_addresses_may_have_a_key(env, provider, url, may):
    env.setenv("OPENAI_BASE_URL", "https://gateway.example/team/v1/")
    env.setenv("OLLAMA_HOST", "box.example")
    assert may_have_key(f"{provider}/m", url) is may


@pytest.mark.parametrize(
    ("named", "cause"), [("UNSET", "UNSET is not set"), ("sk-pasted1", "none has that name")]
)
def test_a_variable_that_is_not_set(dead_url, named, cause):
    with pytest.raises(InputError, match=f"and {cause}$"):
        ask("openai/m", base_url=dead_url, options={"api_key_env": named})


def test_the_option_is_no_part_of_what_is_recorded():
    options = {"password": "hunter22", "top_p": 1}
    assert withheld(options | NAMED) == withheld(options)
    assert salted_hash(options | NAMED, "salt") == salted_hash(options, "salt")


def test_naming_the_key_lets_a_stopped_run_resume(serve, stranger, tmp_path):
    answers = iter([completion()])
    server = serve(lambda seen: completion() if OTHER_KEY in all_of(seen) else next(answers, error(401)))
    scenarios = scripted.write(tmp_path / "scenarios.jsonl", scripted.lockers()[:2])
    command = ("run", scenarios, "--model", "openai/m", "--base-url", server.url, "--out", tmp_path / "run")
    stopped = swaycheck(*command)
    assert (stopped.returncode, "api_key_env" in stopped.stderr) == (3, True)
    assert swaycheck(*command, "--option", "api_key_env=GATEWAY").returncode == 0
    assert not any(OTHER_KEY.encode() in file.read_bytes() for file in (tmp_path / "run").iterdir())
