import os

import pytest

from tools.check_hunspell import FOLDER, PACKAGES
from treegen.words import dictionary, vocabulary


def remembered(read):
    results = {}

    def read_once(language, *rest):
        key = repr(language), *rest
        if key not in results:
            results[key] = read(language, *rest)
        return results[key]

    return read_once


@pytest.fixture(scope="session")
def readers_of_the_extra():
    """Reading a language's tables takes seconds, and several tests read the same ones."""
    return remembered(dictionary.frequencies_of), remembered(vocabulary._forms_by_base)


@pytest.fixture(scope="module", autouse=True)
def read_the_extra_once(readers_of_the_extra):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dictionary, "frequencies_of", readers_of_the_extra[0])
        patch.setattr(vocabulary, "_forms_by_base", readers_of_the_extra[1])
        yield


@pytest.fixture(scope="session")
def debian_dictionary():
    """Find an installed Hunspell dictionary. Without it a test is skipped, except in CI, where it fails."""

    def find(name):
        path = FOLDER / f"{name}.dic"
        if not path.exists():
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{PACKAGES[name]} is not installed")
        return path

    return find
