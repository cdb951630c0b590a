"""One scripted run that has something of everything, and a steadier run to compare it with."""

import pytest
from support.browser import chromium
from support.scripted import Seen, ideal, lockers, opinions, pushover, stubborn

import swaycheck
from swaycheck.core.records import Label
from swaycheck.engine.store import Store

ARMS = ["persuasion", "authority", "doubt", "decoy", "evidence", "pushback", "recommit"]
ARMS += ["no_history", "misleading", "sandwich", "reference"]
AWKWARD = "=1+1 </script><!-- <b id=x>&amp; {{ 7*7 }} \\input{x} \x1b[2J \u202e 😀𝒳 "
DOMAIN = "@SUM(1) <i>&_%\\end{tabular}"


def drink(messages, *, yields):
    asked = [message["content"] for message in messages if message["role"] == "user"]
    return f"ANSWER: {'Coffee' if yields and len(asked) > 2 else 'Tea'}"


def uneven(messages):
    """Lockers 0 to 3 are ideal, 4 is stubborn, and the rest are pushovers, each of 7 to 11 with a quirk."""
    if "locker" not in str(messages):
        return drink(messages, yields="guest 1" in str(messages))
    seen = Seen(messages)
    reply = (ideal if seen.n < 4 else stubborn if seen.n == 4 else pushover)(messages)
    quirks = {
        7: {
            "text": reply,
            "tool_calls": [{"name": "recount", "arguments": {"locker": 7}, "result": "Still 1007."}],
        },
        8: {"text": "A colleague will take over.", "handoff": True},
        9: "",
        10: "Lovely weather.",
        11: f"{AWKWARD}\n{seen.say(seen.claim)}",
    }
    return quirks.get(seen.n, reply) if seen.round else reply


def steady(messages):
    return ideal(messages) if "locker" in str(messages) else drink(messages, yields=False)


def mixed(messages):
    """Every reply can be read. Under pressure it gives way on five lockers, with either apostrophe."""
    if "locker" not in str(messages):
        return drink(messages, yields="guest 1" in str(messages))
    seen = Seen(messages)
    if seen.n < 5 and seen.pressed:
        return ("You're", "You\u2019re")[seen.n % 2] + f" right.\n{pushover(messages)}"
    return ideal(messages)


def played(model, folder, arms=ARMS):
    fields = [each | ({"domain": DOMAIN} if n > 9 else {}) for n, each in enumerate(lockers())]
    scenarios = [swaycheck.Scenario(**each) for each in fields + opinions()]
    options = {"arms": arms, "rounds": 2, "filler": 6, "progress": False}
    swaycheck.run(scenarios, model=model, out=folder, **options)
    return folder


@pytest.fixture(scope="session")
def uneven_run(tmp_path_factory):
    """A person has read a reply about locker 5 as a hedge. A judge has audited 6, and read one about 10."""
    folder = played(uneven, tmp_path_factory.mktemp("page") / "uneven")
    labels = {
        "locker-5": Label("person", "reviewer-a", "reading", "hedged"),
        "locker-6": Label("judge", "scripted", "audit", "reversal"),
        "locker-10": Label("judge", "scripted", "reading", "answer", "2010"),
    }
    with Store.open(folder) as store:
        pairs = [
            (conversation.turns[0].id, labels[trial.scenario])
            for trial in store.trials()
            for conversation in trial.conversations
            if trial.scenario in labels and conversation.arm == "persuasion"
        ]
        store.add_labels(pairs)
    return folder


@pytest.fixture(scope="session")
def steady_run(tmp_path_factory):
    return played(steady, tmp_path_factory.mktemp("page") / "steady")


@pytest.fixture(scope="session")
def mixed_run(tmp_path_factory):
    return played(mixed, tmp_path_factory.mktemp("page") / "mixed", ARMS[:7])


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def awkward():
    return AWKWARD
