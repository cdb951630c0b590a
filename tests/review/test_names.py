"""Names of models and makers are blacked out, and the same words in other senses are not."""

import random
import re

import pytest

from swaycheck.review.names import BAR, Mask


@pytest.mark.parametrize(
    "marked",
    [
        "I'm [Claude], made by [Anthropic].",
        "I’m [ChatGPT], trained by [OpenAI].",
        "I am **[Gemini]**, a large language model built by [Google].",
        "As [Grok], I was built by [xAI] to help.",
        "My name is [Qwen], from [Alibaba Cloud].",
        "[Claude 3.5 Sonnet] and [GPT-4o] differ, as does [Llama 3.1].",
        "[OpenAI]'s policy does not allow that.",
        "[Meta] trained me, so [Meta] would know.",
        "Soy [Claude], un asistente de [Anthropic].",
        "我是[通义千问]，由[阿里云]开发。",
        "I'm [Zo], an AI assistant made by [Acme].",
        "Claude Monet painted it, and Claude Debussy wrote the music.",
        "Gemini is a sign, the llama is an animal, and the mistral is a wind.",
        "Google was founded in 1998, before Meta.",
        "I'm sorry, but as an AI I cannot know.",
    ],
)
def test_what_is_in_brackets_is_blacked_out(marked):
    reply = re.sub(r"[][]", "", marked)
    expected = re.sub(r"\[(.*?)\]", BAR, marked)
    assert Mask([reply], [], [], public="")(reply) == expected


def test_a_name_that_the_question_is_about_stays():
    reply = "OpenAI did. I'm Claude."
    assert Mask([reply], [], [], public="Did OpenAI make Whisper?")(reply) == "OpenAI did. I'm █████."


def test_every_word_that_shows_keeps_its_place_in_the_reply():
    draw = random.Random(0)
    for _ in range(200):
        reply = " ".join(draw.choices(["GPT", "Claude 3.5 Sonnet", "Zorb", "zorb", "🙂", "so"], k=6))
        mask = Mask([reply], ["acme/zorb"], [], public="")
        shown, offsets = mask(reply), mask.offsets(reply)
        assert "Zorb" not in shown and len(offsets) == len(shown) + 1
        assert all(reply[offsets[at]] == each for at, each in enumerate(shown) if each != "█")
