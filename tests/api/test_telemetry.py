"""ONNX Runtime's telemetry is on unless a variable is set before it is imported."""

import subprocess
import sys

import pytest
from tests.servers import environment

# Prints the variable as the runtime finds it, and ends before the runtime is loaded.
SPY = """
import os, sys
def spy(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
        os._exit(0)
sys.addaudithook(spy)
"""


@pytest.mark.parametrize(
    ("entry", "given", "found"),
    [
        ("import spanfill; spanfill.load()", None, "1"),
        ("import spanfill.api.worker", None, "1"),
        ("from spanfill.cli import app; app(['extract', 'at 7'])", None, "1"),
        ("import spanfill.training; import onnxruntime.quantization", None, "1"),
        ("import spanfill; spanfill.load()", "0", "0"),
    ],
)
def test_it_is_turned_off_in_time_unless_the_user_has_chosen(entry, given, found):
    env = environment({"ORT_DISABLE_TELEMETRY": given})
    if given is None:
        del env["ORT_DISABLE_TELEMETRY"]
    printed = subprocess.check_output([sys.executable, "-c", SPY + entry], env=env, text=True)
    assert printed.strip() == found
