"""The Dockerfile's own instructions, replayed under a folder that stands for the image's root."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from tests.deploy.programs import (
    ROOT,
    free_port,
    outside_environment,
    party_size,
    run,
    started,
    wait_until_ready,
)


@dataclass
class Image:
    root: Path
    env: dict
    settings: dict = field(default_factory=dict)  # USER, CMD and the like

    def rooted(self, text):
        return re.sub(r"(?<![\w./])/(?=opt/|src\b)", f"{self.root}/", text)


def instructions():
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    return [line.split(maxsplit=1) for line in text.splitlines() if line and line[0] != "#"]


def copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
    else:
        shutil.copy(source, target)


def make_context(folder):
    """The files that .dockerignore lets through."""
    first, *allowed, last = (ROOT / ".dockerignore").read_text().split()
    assert (first, last) == ("*", "**/__pycache__")
    for name in (line.removeprefix("!") for line in allowed):
        copy(ROOT / name, folder / name)
    for cache in list(folder.rglob("__pycache__")):
        shutil.rmtree(cache)


def replay(folder, python):
    context, root = folder / "context", folder / "root"
    make_context(context)
    (folder / "bin").mkdir()
    (folder / "bin/python").symlink_to(python)
    stage = None
    for keyword, rest in instructions():
        match keyword, rest.split():
            case "FROM", [_, *naming]:
                if stage:  # the next stage sees only what it copies
                    root.rename(folder / stage)
                root.mkdir()
                stage, workdir = naming[-1] if naming else "last", root
                image = Image(root, {"PATH": f"{folder}/bin:/usr/bin:/bin"})
            case "WORKDIR", [path]:
                workdir = Path(image.rooted(path))
                workdir.mkdir(parents=True)
            case "COPY", [origin, source, target] if origin.startswith("--from="):
                copy(folder / origin.removeprefix("--from=") / source[1:], root / target[1:])
            case "COPY", [*sources, target]:
                for source in sources:
                    name = Path(source).name if target.endswith("/") else ""
                    copy(context / source, workdir / target / name)
            case "RUN", _:
                env = outside_environment() | image.env
                run("sh", "-c", image.rooted(rest), cwd=workdir, env=env)
            case "ENV", _:
                for pair in shlex.split(image.rooted(rest).replace("$PATH", image.env["PATH"])):
                    image.env.update([pair.split("=", 1)])
            case "USER" | "EXPOSE" | "HEALTHCHECK" | "ENTRYPOINT" | "CMD", _:
                image.settings[keyword] = rest
            case _:
                pytest.fail(f"The replay does not know {keyword} {rest}")
    return image


def python_for_another_user():
    """An interpreter like the base image's, outside root's home."""
    wanted = re.match(r"python:(\d+\.\d+)", instructions()[0][1])[1]
    check = f"import ensurepip, sys; assert sys.version.startswith('{wanted}.')"
    for python in (os.path.realpath(sys.executable), f"/usr/bin/python{wanted}"):
        try:
            subprocess.run([python, "-c", check], user=10001, check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError):
            continue
        return python
    pytest.skip(f"needs root, and a Python {wanted} with venv that other users can run")


@pytest.fixture(scope="module")
def image():
    python = python_for_another_user()
    # Not pytest's own folder, which only its owner may enter.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield replay(Path(folder), python)


@pytest.fixture
def container(image):
    """Options that start a process as the image would: its user, who can write only to /tmp."""
    user, group = map(int, image.settings["USER"].split(":"))
    assert user != 0
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o1777)
        # Loopback, where a container has a network of its own.
        ours = {"SPANFILL_HOST": "127.0.0.1", "SPANFILL_LISTEN_PORT": str(free_port())}
        env = image.env | ours | {"TMPDIR": scratch, "HOME": "/"}
        yield {"user": user, "group": group, "extra_groups": [], "cwd": image.root, "env": env}


def test_the_image_serves_as_another_user_from_read_only_files(image, container):
    assert run("find", image.root, "-writable", **container) == ""
    command = json.loads(image.settings["ENTRYPOINT"]) + json.loads(image.settings["CMD"])
    health_check = json.loads(image.settings["HEALTHCHECK"].partition("CMD")[2])
    url = f"http://127.0.0.1:{container['env']['SPANFILL_LISTEN_PORT']}"

    with started(*command, **container) as process:
        wait_until_ready(f"{url}/readyz", process)
        assert party_size(url) == 2
        run(*health_check, **container)
    assert process.returncode == 0
    assert subprocess.run(health_check, capture_output=True, **container).returncode == 1


def test_the_image_listens_on_its_exposed_port_for_other_containers(image):
    assert image.env["SPANFILL_HOST"] == "0.0.0.0"
    assert image.env["SPANFILL_LISTEN_PORT"] == image.settings["EXPOSE"]


def test_the_image_holds_no_training_library(container):
    listing = "from importlib.metadata import distributions as d; print(*(p.name for p in d()))"
    installed = set(run("python", "-c", listing, **container).lower().split())
    assert "onnxruntime" in installed
    assert not installed & {"faker", "onnx", "torch", "transformers"}
