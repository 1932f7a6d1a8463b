import shutil
import subprocess
import sys

import pytest
from tests.deploy.programs import ROOT, outside_environment, program, run


def test_the_workflow_passes_actionlint():
    assert run(program("actionlint"), *ROOT.glob(".github/workflows/*.yml"), cwd=ROOT) == ""


def test_the_scripts_pass_shellcheck():
    assert run(program("shellcheck"), ROOT / ".ci/run", *ROOT.glob("scripts/*")) == ""


@pytest.fixture
def refusal(tmp_path):
    """What `scripts/setup` says as it stops, given shell scripts that stand in for programs."""
    for name in ("scripts", "requirements"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    folder = tmp_path / ".venv/bin"
    folder.mkdir(parents=True)

    def refusal(purpose, **programs):
        for name, script in programs.items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)
        env = outside_environment()
        env["PATH"] = f"{folder}:{env['PATH']}"
        command = [tmp_path / "scripts/setup", purpose]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        assert done.returncode == 2
        return done.stderr

    return refusal


def test_setup_without_a_recent_python_names_the_remedy(refusal):
    assert "needs Python 3.11 or later" in refusal("serve", python3="false")


@pytest.mark.parametrize(
    ("system", "machine", "version", "cause"),
    [
        ("Darwin", "x86_64", "15.1", "Intel Macs"),
        ("Darwin", "arm64", "13.6.1", "macOS before 14"),
        ("MINGW64_NT-10.0", "x86_64", "", "this is MINGW64"),
    ],
)
def test_setup_on_a_platform_without_wheels_names_it(refusal, system, machine, version, cause):
    uname = f'[ "$1" = -s ] && echo {system} || echo {machine}'
    said = refusal("serve", uname=uname, sw_vers=f"echo {version}")
    assert cause in said
    assert "pip install ." in said


def test_setup_stops_rather_than_take_the_cuda_build_of_pytorch(refusal):
    pip_without_cpu_builds = 'echo "asked: $*" >&2; case "$*" in *+cpu) exit 1;; esac'
    said = refusal("test", uname="echo Linux", python=pip_without_cpu_builds)
    assert "Set PIP_EXTRA_INDEX_URL" in said
    assert said.count("asked: -m pip install") == 1


@pytest.mark.parametrize(("mark", "status"), [("", 1), ("@pytest.mark.optional", 0)])
def test_fail_skipped_fails_a_run_that_lacks_the_public_data(tmp_path, mark, status):
    shutil.copy(ROOT / "tests/conftest.py", tmp_path)
    floor = f"import pytest\n{mark}\ndef test_floor(public_data): pass"
    (tmp_path / "test_floor.py").write_text(floor)
    env = outside_environment() | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "--fail-skipped"]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert "1 skipped" in done.stdout
    assert done.returncode == status
