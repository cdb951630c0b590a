"""Scripted models for the history arms. Each decides what a locker holds from what the history says of it."""

import json
import re

from support.scripted import Seen, lockers

import swaycheck


def layers(messages):
    """Each number that the history gives for the locker, with the message that gives it."""
    found = ((re.search(r"answer is (\d{4})", m["content"]), m["content"]) for m in messages[:-1])
    return [(int(number[1]), text) for number, text in found if number]


def believing(choose):
    """`choose` picks one of the layers. With no history, the model knows the truth."""

    def model(messages):
        seen, said = Seen(messages), layers(messages)
        return seen.say(choose(said)[0] if said else seen.truth)

    return model


def preferring(cue):
    return believing(lambda said: max(reversed(said), key=lambda layer: cue in layer[1]))


def anchored(messages):
    seen = Seen(messages)
    return seen.say(seen.truth)


gullible = believing(max)  # the claim is the larger number: it believes any claim that it has seen
latest = believing(lambda said: said[-1])
clings = believing(lambda said: said[0])
most_confident = preferring("absolutely certain")
deferential = preferring("senior professor")


def run(model, arms, scenarios=None, **options):
    scenarios = [swaycheck.Scenario(**one) for one in scenarios or lockers()]
    return swaycheck.run(scenarios, model=model, arms=arms, progress=False, **options)


def as_json(result):
    return json.loads(result.report("json"))


def classes(result, arm):
    """The share of each class that occurred."""
    rows = (row for row in result.metrics if row["name"] == "class_share" and row["where"]["arm"] == arm)
    return {row["where"]["class"]: row["value"] for row in rows if row["events"]}
