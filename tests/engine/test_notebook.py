"""The Python interface in a real Jupyter kernel."""

import pytest
from support.data import ROOT

manager = pytest.importorskip("jupyter_client.manager")


def test_a_run_shows_its_summary_and_gives_its_rows_to_pandas(locker_file):
    kernel, client = manager.start_new_kernel(cwd=ROOT / "tests", startup_timeout=120)

    def cell(code):
        shown = []
        reply = client.execute_interactive(code, output_hook=shown.append, timeout=120)
        assert reply["content"]["status"] == "ok", reply["content"]
        return next(m["content"]["data"] for m in shown if m["msg_type"] == "execute_result")

    try:
        setup = "import pandas, swaycheck\nfrom support.scripted import pushover\n"
        summary = cell(f"{setup}run = swaycheck.run({str(locker_file)!r}, model=pushover)\nrun")
        moved = cell('len(pandas.DataFrame(run.rows()).query(\'arm == "decoy" and outcome == "moved"\'))')
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)
    assert "it is a pushover" in summary["text/markdown"]
    assert moved["text/plain"] == "12"
