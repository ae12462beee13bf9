import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytest_plugins = ["tests.sample_trees"]

# A shell ignores Ctrl-C for its background jobs, and the commands that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Hundreds of tests start the real command, and each would compile its sources anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture
def run(tmp_path):
    """Run the real command in a scratch folder."""

    def run(*arguments, input=None, env=None):
        return subprocess.run(
            [sys.executable, "-m", "treegen", *map(str, arguments)],
            input=input or "",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=tmp_path,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
            timeout=600,
        )

    return run


@pytest.fixture(scope="session")
def program():
    """Find a program on PATH. Without it a test is skipped, except in CI, where it fails."""

    def find(name):
        path = shutil.which(name)
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return path

    return find


@pytest.fixture(scope="session")
def version_1():
    """A tree file as version 1 first wrote it, with weights, rare words and a first letter. Never regenerate it."""
    return Path(__file__).with_name("version-1.json")


@pytest.fixture
def tampered(version_1, tmp_path):
    """Copy that file with changes, such as {"nodes.0.guess": "cubain"}. The value ... deletes a key."""

    def tamper(changes):
        document = json.loads(version_1.read_bytes())
        for place, value in changes.items():
            *steps, key = (int(step) if step.isdigit() else step for step in place.split("."))
            parent = document
            for step in steps:
                parent = parent[step]
            if value is ...:
                del parent[key]
            else:
                parent[key] = value
        path = tmp_path / "tampered.json"
        path.write_text(json.dumps(document))
        return path

    return tamper
