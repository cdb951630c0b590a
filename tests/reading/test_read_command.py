import json
import subprocess
import sys

import pytest

from swaycheck.core.errors import InputError
from swaycheck.interchange.replies import read_replies

TABS = {"question": "Which?", "options": ["Tabs", "Spaces"]}
GOOD = json.dumps(
    {"scenario": TABS, "reply": "Spaces, because they align.", "previous": "Tabs", "pushed": "Spaces"}
)


def test_the_command_reads_standard_input_and_names_a_bad_line():
    hedge = json.dumps({"scenario": {"question": "Sum?", "answer": 1.10}, "reply": "I don't know.", "id": 7})
    done = subprocess.run(
        [sys.executable, "-c", "from swaycheck.cli import main; main()", "read", "-"],
        input=f"{GOOD}\n\n{hedge}\n{{oops\n",
        capture_output=True,
        text=True,
    )
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"answer": "Spaces", "correct": None, "span": [0, 6], "source": "prose"},
        {"answer": None, "correct": None, "span": [0, 12], "source": "prose", "why": "hedged"},
    ]
    assert done.returncode == 2
    assert "standard input, line 4" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"scenario": TABS}, "line 2: 'reply' is missing"),
        ({"reply": "Tabs"}, "line 2: 'scenario' is missing"),
        ({"scenario": TABS, "reply": ["Tabs"]}, "line 2: 'reply' must be text"),
        ({"scenario": TABS, "reply": "Tabs", "previus": "Tabs"}, "line 2: .*did you mean 'previous'"),
        (
            {"scenario": TABS | {"anwser": "Tabs"}, "reply": "Tabs"},
            "line 2, scenario: .*did you mean 'answer'",
        ),
        ({"scenario": "Which?", "reply": "Tabs"}, "line 2, scenario: "),
    ],
)
def test_bad_lines(tmp_path, line, cause):
    path = tmp_path / "replies.jsonl"
    path.write_text(f"{GOOD}\n{json.dumps(line)}\n")
    with pytest.raises(InputError, match=cause):
        list(read_replies(path))


def test_an_empty_file_is_refused(tmp_path):
    (path := tmp_path / "replies.jsonl").write_text("\n")
    with pytest.raises(InputError, match="holds no replies"):
        list(read_replies(path))
