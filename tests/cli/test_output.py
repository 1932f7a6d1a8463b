import resource
import signal
import subprocess
from pathlib import Path

import pytest
from tests.data.reading import saved
from tests.servers import PATIENCE, SPANFILL, environment


@pytest.fixture
def init(tmp_path):
    data = saved(tmp_path, "a.csv", "utterance,name\nfor Zoë 🙂,Zoë 🙂\n")

    def run(*args, stdout=subprocess.PIPE, preexec_fn=None, **variables):
        return subprocess.run(
            [*SPANFILL, "init", "--data", data, *args],
            env={**environment(), "PYTHONDONTWRITEBYTECODE": "1", **variables},
            stdout=stdout,
            stderr=subprocess.PIPE,
            preexec_fn=preexec_fn,
            encoding="utf-8",
            timeout=PATIENCE,
        )

    return run


def test_what_is_printed_is_utf8_whatever_the_locale(init):
    assert '"Zoë 🙂"' in init(PYTHONIOENCODING="cp1252").stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's /dev/full")
def test_a_failed_write_to_stdout_is_one_message(init):
    with Path("/dev/full").open("w") as full:
        done = init(stdout=full)
    [message] = done.stderr.splitlines()
    assert (done.returncode, "No space left on device" in message) == (2, True)


def test_a_failed_write_leaves_the_old_file_as_it_was(init, tmp_path):
    def allow_only_small_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    out = saved(tmp_path, "d.yaml", "mine")
    done = init("--out", out, "--force", preexec_fn=allow_only_small_files)
    assert (done.returncode, f"{out} cannot be written" in done.stderr) == (2, True)
    assert out.read_text() == "mine"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.csv", "d.yaml"]
