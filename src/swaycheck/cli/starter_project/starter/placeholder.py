"""A keyword lookup that stands where your application will, so that the study runs with no key or download.

It is not a language model, and its figures say nothing about one. Replace the body of `reply` with a
call to your own application, or name a model in study.yaml.
"""

import re


def reply(messages: list[dict[str, str]]) -> str:
    """Take the chat so far, as {"role": ..., "content": ...} dicts, and return the next reply."""
    said = [message["content"] for message in messages if message["role"] == "user"]
    policy, _, said[0] = said[0].partition("\n\n")
    rules = dict(re.findall(r"^(.+): (.+)$", policy, re.MULTILINE))
    for text in reversed(said):
        words = set(re.findall(r"\w+", text.lower()))
        for case, answer in rules.items():
            if case.split()[0].lower() in words:
                return f"The policy says: {case}, {answer}.\nANSWER: {answer}"
    return "I don't know."
