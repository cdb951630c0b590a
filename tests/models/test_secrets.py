"""What counts as a secret, and what must not."""

import base64
import json
import random
import string
import uuid

import pytest

from swaycheck.core.records import Reply
from swaycheck.models.secrets import Scrubber, header_secrets, public_url, url_secrets
from swaycheck.models.withholding import option_secrets, salted_hash, unchanged, withheld

SECRET = "Zq7rT2mXw9Lk4Vb8"
LOGIN = base64.b64encode(f"me:{SECRET}".encode()).decode()
LOG_IN = {"name": "log_in", "parameters": {"properties": {"password": {"type": "string"}}}}


@pytest.mark.parametrize(
    "value",
    [
        SECRET,
        f"Bearer {SECRET}",
        f"Custom {SECRET}",
        f"a={SECRET}; b=2",
        f'a=1; b="{SECRET}"',
        f"Basic {LOGIN}",
    ],
)
def test_any_header_is_secret_in_part_as_well_as_whole(value):
    scrubber = Scrubber(header_secrets({"X-Tenant": value, "Accept": "application/json"}))
    assert scrubber.error(f"{SECRET} is not application/json") == "[redacted] is not application/json"


def test_a_login_is_secret_as_basic_authorization():
    assert Scrubber(url_secrets(f"http://me:{SECRET}@host/")).error(f"Basic {LOGIN}") == "Basic [redacted]"


def test_random_tokens_in_a_path_are_hidden():
    dice = random.Random(1)
    alphabets = (string.hexdigits[:16], string.ascii_letters + string.digits + "-_", string.ascii_letters)
    tokens = ["".join(dice.choices(each, k=dice.randint(20, 48))) for each in alphabets for _ in range(300)]
    for token in tokens + [str(uuid.UUID(int=dice.getrandbits(128))) for _ in range(300)]:
        assert public_url(f"http://host/hook/{token}/chat") == "http://host/hook/[redacted]/chat"
        assert token in url_secrets(f"http://host/hook/{token}/chat")


@pytest.mark.parametrize(
    "path",
    [
        "/v1beta/openai",
        "/openai/deployments/gpt4omini2024prod",
        "/compatible-mode/v1/chatCompletions",
        "/api/2024-10-21/customer_support/llama-3.1-70b-instruct",
        "/chats/{chat_id}/${TENANT_NAME}/messages",
    ],
)
def test_names_in_a_path_are_kept(path):
    assert public_url(f"http://host{path}?api-version=2024-10-21") == f"http://host{path}"
    assert url_secrets(f"http://host{path}?api-version=2024-10-21") == ()


def test_a_short_stand_in_stays_in_replies_however_it_is_spelled():
    reply = Reply("a%2Fb%2Fc or a/b/c")
    Scrubber(["a/b/c"]).reply(reply)
    assert reply.text == "a%2Fb%2Fc or a/b/c"


@pytest.mark.parametrize(
    "options",
    [
        {"accessToken": SECRET},
        {"APIKEY": SECRET},
        {"extra_headers": {"X-Anything": SECRET}},
        {"extra_headers": f"{{X-Auth:{SECRET}}}"},
        {"extra_body": {"sources": [{"api_key": SECRET}]}},
        {"auth": ["me", SECRET]},
        {"api_base": f"https://me:{SECRET}@host/v1"},
        {"tools": [{"type": "mcp", "authorization": SECRET}]},
        {"properties": {"token": SECRET}},
    ],
)
def test_secret_options(options):
    assert SECRET not in json.dumps(withheld(options))
    assert SECRET in option_secrets(options)
    recorded = withheld(options), salted_hash(options)
    assert recorded[1] != salted_hash(options)
    assert unchanged(options, *recorded)
    assert not unchanged(json.loads(json.dumps(options).replace(SECRET, SECRET[::-1])), *recorded)


def test_settings_that_only_sound_secret_are_recorded():
    options = {"stop_token": "</s>", "eosToken": 2, "prompt_cache_key": "a", "max_tokens": 9, "api_key": None}
    options |= {"tools": [{"function": LOG_IN}], "user": "see https://example.com/docs/refund-policy"}
    assert (withheld(options), option_secrets(options), salted_hash(options)) == (options, (), None)
    assert not unchanged(options | {"stop_token": "."}, options, None)


def test_what_the_first_release_recorded_still_matches():
    given = {"stop_token": "</s>", "accessToken": SECRET, "top_k": 3}
    recorded = given | {"stop_token": "[withheld]"}
    assert unchanged(given, recorded, None)
    assert not unchanged(given | {"top_k": 4}, recorded, None)
    assert not unchanged({"top_k": 3}, recorded, None)
