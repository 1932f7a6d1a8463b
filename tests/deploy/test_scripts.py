import shutil
import subprocess

from tests.deploy.programs import ROOT, outside_environment, program, run


def test_the_workflow_passes_actionlint():
    assert run(program("actionlint"), *ROOT.glob(".github/workflows/*.yml"), cwd=ROOT) == ""


def test_the_scripts_pass_shellcheck():
    assert run(program("shellcheck"), ROOT / ".ci/run", *ROOT.glob("scripts/*")) == ""


def test_setup_without_a_recent_python_names_the_remedy(tmp_path):
    for name in ("scripts", "requirements"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    env = outside_environment() | {"PYTHON": "false"}
    done = subprocess.run(tmp_path / "scripts/serve", env=env, capture_output=True, text=True)
    assert done.returncode == 2
    assert "needs Python 3.11 or later" in done.stderr
