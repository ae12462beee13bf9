import os
import shutil
import subprocess
import sys

import pytest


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
