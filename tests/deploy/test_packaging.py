"""Installed the way a user would, spanfill serves from outside the checkout."""

import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from tests.deploy.programs import (
    ROOT,
    free_port,
    outside_environment,
    party_size,
    program,
    run,
    started,
    wait_until_ready,
)


def built_wheel(folder):
    # The wheel is built from the source archive, so this checks both.
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", ROOT)
    return next(folder.glob("dist/*.whl"))


def git_url(folder):
    program("git")
    if not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_install_serves_with_its_own_models(source, tmp_path):
    outside = {"cwd": tmp_path, "env": outside_environment()}
    run(sys.executable, "-m", "venv", "--without-pip", "venv", **outside)
    run(
        *(sys.executable, "-m", "pip", "--python", tmp_path / "venv/bin/python", "install"),
        *("--no-compile", "--constraint", ROOT / "requirements/serve.txt", source(tmp_path)),
        **outside,
    )
    port = str(free_port())
    spanfill = tmp_path / "venv/bin/spanfill"
    with started(spanfill, "serve", "--port", port, "--workers", "1", **outside) as process:
        wait_until_ready(f"http://127.0.0.1:{port}/readyz", process)
        assert party_size(f"http://127.0.0.1:{port}") == 2


def locked(name):
    lines = (ROOT / f"requirements/{name}.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    return {(pin.name, str(pin.specifier).removeprefix("==")) for pin in pins}


@pytest.mark.parametrize(
    ("lock", "extras"), [("serve", []), ("test", ["train", "dev"]), ("lowest", ["train", "dev"])]
)
def test_the_locks_meet_the_project_file(lock, extras):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = [line for extra in extras for line in project["optional-dependencies"][extra]]
    pins = locked(lock)
    for wanted in map(Requirement, project["dependencies"] + lines):
        versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
        assert any(wanted.specifier.filter(versions)), f"{wanted} is not locked; run scripts/lock"


def test_the_lowest_lock_holds_every_lower_bound():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = {(name, Version(version)) for name, version in locked("lowest")}
    bounds = {
        (canonicalize_name(wanted.name), Version(limit.version))
        for wanted in map(
            Requirement, project["dependencies"] + project["optional-dependencies"]["train"]
        )
        for limit in wanted.specifier
        if limit.operator == ">="
    }
    assert {name for name, _ in bounds - pins} == {"torch"}


def test_a_checkout_that_converts_line_ends_changes_no_file(tmp_path):
    git_url(tmp_path)
    for name, autocrlf in (("plain", "false"), ("windows", "true")):
        checkout = ("checkout-index", "--all", f"--prefix={tmp_path / name}/")
        run("git", "-c", f"core.autocrlf={autocrlf}", *checkout, cwd=ROOT)
    assert run("diff", "--recursive", "--brief", "plain", "windows", cwd=tmp_path) == ""


def test_the_image_gets_the_versions_that_are_tested():
    assert locked("serve") <= locked("test")
