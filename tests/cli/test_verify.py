import pytest


def test_a_sound_tree(run, version_1, tmp_path):
    verdict = "OK: all 10 answers are solved; total 48, worst 3.\n"
    assert run("verify", version_1).stdout.startswith(verdict + "Not checked: that the guesses are in the guess list")
    (tmp_path / "guesses.txt").write_text("cloque\ncubain\n", encoding="utf-16")
    done = run("verify", version_1, "--guesses", "guesses.txt", "--encoding", "utf-16")
    assert (done.returncode, done.stdout) == (0, verdict)


@pytest.mark.parametrize(
    ("changes", "status", "message"),
    [
        ({"nodes.9.children": {"BBBBBB": 0}}, 1, "cycle"),
        ({"nodes.2.guess": "cubain"}, 1, "verification failed"),
        ({"figures.worst": 2}, 1, "gives worst as 2"),
        ({"version": 99}, 2, "Upgrade treegen"),
        ({"format": "other"}, 2, "not a treegen tree"),
    ],
)
def test_a_wrong_tree_has_status_1_and_an_unreadable_one_2(changes, status, message, run, tampered):
    done = run("verify", tampered(changes))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert message in done.stderr
