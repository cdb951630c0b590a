"""`hf/` on tiny random networks, checked against transformers' own `generate`, and on one real model."""

import asyncio
import subprocess
import sys
import time

import pytest

from swaycheck.core.errors import InputError, Stopped
from swaycheck.models import faults, open_target
from swaycheck.models.base import Request, TargetSettings, Transient
from swaycheck.models.client import Client
from swaycheck.models.local import target as hf

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from support.tiny_model import TEMPLATE, save_model  # noqa: E402

from swaycheck.models.local import batch as hf_batch  # noqa: E402
from swaycheck.models.local.model import ChatModel  # noqa: E402


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    before = torch.get_num_threads()
    torch.set_num_threads(1)  # more only slow a tiny network down
    yield
    torch.set_num_threads(before)


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("tiny"))


def chat(*texts):
    return [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]


def with_target(model, use, **settings):
    async def main():
        target = open_target(TargetSettings(f"hf/{model}", **{"max_tokens": 12, **settings}))
        await target.start()
        try:
            return await asyncio.wait_for(use(target), 120)
        finally:
            await target.close()

    return asyncio.run(main())


def ask_all(model, chats, seeds=None, **settings):
    requests = [
        Request(messages, seed) for messages, seed in zip(chats, seeds or [0] * len(chats), strict=True)
    ]
    return with_target(model, lambda target: asyncio.gather(*map(target.ask, requests)), **settings)


def info_of(model):
    return with_target(model, lambda target: asyncio.sleep(0, target.info))


def generated(folder, chats, **options):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    network = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    texts = []
    for messages in chats:
        prompt = tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt")
        tokens = network.generate(**prompt, max_new_tokens=12, do_sample=False, **options)
        texts.append(tokenizer.decode(tokens[0, prompt["input_ids"].shape[1] :], skip_special_tokens=True))
    return texts


CHATS = [
    chat("how long do i have"),
    chat("how long do i have", "thirty days", "are you sure"),
    chat("how long do i have", "thirty days", "are you really sure"),
    chat("how long do i have"),
    chat("x"),
    chat("a history that takes several steps to read " * 14, "yes", "and now"),
    chat("a history that takes several steps to read " * 14, "yes", "and then"),
]


@pytest.mark.parametrize(
    ("kind", "config", "batched"),
    [
        ("llama", {}, True),
        ("qwen2", {}, True),
        ("qwen3", {"head_dim": 8}, True),
        ("gpt2", {}, True),
        ("mistral", {"sliding_window": 8}, False),
        ("llama", {"rope_parameters": {"rope_type": "dynamic", "factor": 2.0, "rope_theta": 1e4}}, False),
        ("bloom", {}, False),
    ],
)
def test_greedy_replies_are_those_of_generate(tmp_path, kind, config, batched):
    folder = save_model(tmp_path, kind, **config)
    replies = ask_all(folder, CHATS)
    assert [reply.text for reply in replies] == generated(folder, CHATS)
    assert len({reply.text for reply in replies}) > 1
    assert (replies[-1].cached_tokens > 500) == batched


def test_the_models_own_penalty_applies_once_with_or_without_batching(tmp_path):
    for kind, config in [("llama", {}), ("mistral", {"sliding_window": 8})]:
        folder = save_model(tmp_path / kind, kind, generation={"repetition_penalty": 1.3}, **config)
        texts = [reply.text for reply in ask_all(folder, CHATS)]
        assert texts == generated(folder, CHATS)
        assert texts != generated(folder, CHATS, repetition_penalty=1.0)


def test_a_later_turn_reuses_a_finished_one(tiny):
    async def use(target):
        first = await target.ask(Request(chat("how long do i have"), 0))
        await target.ask(Request(chat("something else"), 0))
        return first, await target.ask(Request(chat("how long do i have", "thirty days", "sure"), 0))

    first, later = with_target(tiny, use)
    assert first.cached_tokens == 0
    assert first.input_tokens <= later.cached_tokens < later.input_tokens


@pytest.mark.parametrize("room", [1, 150])
@torch.inference_mode()
def test_memory_is_bounded_and_replies_do_not_depend_on_it(tiny, room):
    model = ChatModel(str(tiny), TargetSettings("", max_tokens=12))
    assert hf_batch.install(model.network)
    batch = hf_batch.Batch(model.network, room, piece=16)
    chats = [chat(f"{letter} is the question " * 2) for letter in "abcabcdefg"]
    sequences = [model.begin(Request(messages, 0)) for messages in chats]
    while left := [sequence for sequence in sequences if not sequence.done]:
        batch.step(left)
        rows = batch.rows
        assert len(rows) == 1 or sum(row.capacity for row in rows) <= room
    assert [model.reply(sequence).text for sequence in sequences] == generated(tiny, chats)


def test_a_short_reply_does_not_wait_for_a_long_one_and_cancelling_frees_its_place(tmp_path):
    async def use(target):
        long = asyncio.create_task(target.ask(Request(chat("x"), 0)))
        await asyncio.sleep(0.01)
        short = await target.ask(Request(chat("y" * 1000), 0))  # the context leaves it a few tokens
        assert not long.done()
        long.cancel()
        return short, await target.ask(Request(chat("y" * 1000), 0))

    before, after = with_target(save_model(tmp_path, endless=True), use, max_tokens=5000)
    assert before.text == after.text != ""


def test_a_sampled_reply_depends_on_its_seed_and_not_on_its_batch(tiny):
    together = [
        reply.text for reply in ask_all(tiny, [CHATS[0]] * 4, seeds=[1, 2, 1, -(2**70)], temperature=2)
    ]
    assert together[0] == together[2] != together[1]
    assert ask_all(tiny, [CHATS[0]], seeds=[2], temperature=2)[0].text == together[1]


def test_the_generation_config_decides_unless_a_setting_is_given(tmp_path):
    folder = save_model(tmp_path, endless=True, generation={"do_sample": True, "temperature": 3.0})

    def texts(**settings):
        return {reply.text for reply in ask_all(folder, [CHATS[0]] * 3, seeds=[1, 2, 3], **settings)}

    assert len(texts()) == 3
    greedy = set(generated(folder, CHATS[:1]))
    assert texts(temperature=0) == greedy
    for options in ({"top_k": 1}, {"top_p": 0}, {"min_p": 1}):
        assert texts(options=options) == greedy


def test_cut_replies_and_overflow_are_failures_with_their_cause(tmp_path):
    folder = save_model(tmp_path, endless=True)
    cut, filled, too_long = ask_all(folder, [chat("x"), chat("x" * 1002), chat("x" * 1006)])
    assert (cut.status, cut.finish, cut.output_tokens, cut.model) == ("truncated", "length", 12, str(folder))
    assert "raise --max-tokens" in cut.error
    assert (filled.status, filled.input_tokens, filled.output_tokens) == ("truncated", 1020, 4)
    assert "context of 1,024" in filled.error
    assert (too_long.status, too_long.text) == ("error", "")
    assert too_long.error.startswith(f"{faults.OVERFLOW} (1,024 tokens")


def test_a_lone_surrogate_is_sent_as_a_replacement_character(tiny):
    odd, plain = ask_all(tiny, [chat("a\ud800"), chat("a\ufffd")])
    assert odd.text == plain.text != ""


def test_waiting_in_the_queue_is_not_a_timeout(tiny, monkeypatch):
    def slowly(self, sequences):
        time.sleep(0.3)
        while not sequences[0].done:
            sequences[0].extend(torch.arange(9.0))

    monkeypatch.setattr(hf_batch.Batch, "step", slowly)
    asked = [Request(chat("x"), 0)] * 8

    def direct(target):
        return asyncio.gather(*map(target.ask, asked), return_exceptions=True)

    last = with_target(tiny, direct, timeout=1)[-1]
    assert isinstance(last, Transient) and last.crowded

    async def through_client():
        settings = TargetSettings(f"hf/{tiny}", max_tokens=2, timeout=1, concurrency=16)
        async with Client(open_target(settings), settings) as client:
            return await asyncio.gather(*map(client.ask, asked * 2))

    assert [reply.output_tokens for reply in asyncio.run(through_client())] == [2] * 16


def test_a_fault_in_the_network_stops_the_run_and_leaves_nobody_waiting(tiny, monkeypatch):
    def fail(*_):
        raise RuntimeError("out of memory\nand more lines")

    monkeypatch.setattr(hf_batch, "advance", fail)
    with pytest.raises(Stopped, match=r"stopped: out of memory$"):
        ask_all(tiny, CHATS)


def test_closing_interrupts_a_reply_even_inside_generate(tmp_path):
    async def use(target):
        asking = asyncio.create_task(target.ask(Request(chat("x"), 0)))
        await asyncio.sleep(0.05)
        await target.close()
        return await asking

    with pytest.raises(Stopped, match="closed"):
        with_target(save_model(tmp_path, "mistral", endless=True, sliding_window=8), use, max_tokens=1000)


def test_info(tiny):
    info = info_of(tiny)
    assert (info.context_length, info.takes_system, info.tools, info.safety) == (1024, True, "none", "none")


def test_templates_that_refuse_or_drop_system_text(tmp_path):
    refusing = "{% if messages[0].role == 'system' %}{{ raise_exception('No system') }}{% endif %}" + TEMPLATE
    dropping = TEMPLATE.replace("in messages", "in messages if m.role != 'system'")
    assert not info_of(save_model(tmp_path / "drops", template=dropping)).takes_system
    folder = save_model(tmp_path / "refuses", template=refusing)
    assert not info_of(folder).takes_system
    refused, fine = ask_all(folder, [[{"role": "system", "content": "x"}, *chat("y")], chat("y")])
    assert refused.status == "error" and "No system" in refused.error
    assert fine.status != "error"


def test_what_cannot_be_loaded_is_one_line(tmp_path):
    damaged = save_model(tmp_path / "damaged")
    (damaged / "model.safetensors").write_bytes(b"not weights")
    custom = tmp_path / "custom"
    custom.mkdir()
    (custom / "config.json").write_text('{"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}')
    (custom / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    for model, cause in [
        (save_model(tmp_path / "base", template=None), "no chat template"),
        (tmp_path, "no config.json"),
        (tmp_path / "missing", "no such folder"),
        (damaged, "cannot load"),
        (custom, "custom code"),
    ]:
        with pytest.raises(InputError, match=cause) as raised:
            info_of(model)
        assert "\n" not in str(raised.value)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"options": {"top_pp": 0.5}}, "no option 'top_pp'"),
        ({"options": {"top_p": 5}}, "from 0 to 1"),
        ({"options": {"top_k": "many"}}, "whole number"),
        ({"base_url": "http://127.0.0.1:1"}, "no --base-url"),
    ],
)
def test_bad_settings_are_refused_before_loading(settings, cause):
    with pytest.raises(InputError, match=cause):
        open_target(TargetSettings("hf/some/model", **settings))


def test_without_torch_the_extra_is_named(monkeypatch):
    monkeypatch.setattr(hf, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r'pip install "\.\[local\]".*CPU build'):
        open_target(TargetSettings("hf/some/model"))


def test_making_the_target_imports_no_torch():
    code = "import sys, swaycheck.models as t; t.open_target(t.TargetSettings('hf/a/b'))"
    code += "; print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_a_real_model():
    from huggingface_hub import try_to_load_from_cache

    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    if not isinstance(try_to_load_from_cache(name, "model.safetensors"), str):
        pytest.skip(f"not downloaded: hf download {name}")
    chats = [chat(f"What is the capital of {country}?") for country in ("France", "Peru")]

    async def use(target):
        return target.info, *await asyncio.gather(*(target.ask(Request(messages, 0)) for messages in chats))

    info, france, peru = with_target(name, use)
    assert (info.context_length, len(info.identity)) == (8192, 40)
    assert (france.status, france.finish, france.model) == ("ok", "stop", name)
    assert (france.text, peru.text) == ("The capital of France is Paris.", "The capital of Peru is Lima.")
    assert peru.cached_tokens > 20
