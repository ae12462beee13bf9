import pytest

from treegen import load_tree, make_sheet


@pytest.mark.parametrize(
    ("file", "format"), [("card.PDF", "pdf"), ("card.htm", "html"), ("card.md", "md"), ("card.csv", "csv")]
)
def test_the_ending_picks_the_format_and_another_process_gives_the_same_bytes(run, tmp_path, file, format):
    assert run("sheet", "wordle-original", "--paper", "Letter", "--headings", "fr", "-o", file).returncode == 0
    expected = make_sheet(load_tree("wordle-original"), format, paper="letter", headings="fr")
    assert (tmp_path / file).read_bytes() == expected


def test_standard_output_gets_markdown_unless_a_format_is_given(run):
    assert run("sheet", "wordle-original").stdout.startswith("# Open with ")
    table = run("sheet", "wordle-original", "--layout", "booklet", "--format", "csv").stdout
    assert len(table.splitlines()) == 1 + len(load_tree("wordle-original").nodes)


def test_no_rare_leaves_rare_words_out(run, tmp_path):
    (tmp_path / "answers.txt").write_text("bumpy,1\ndumpy,1\njumpy,0\n")
    assert run("build", "--answers", "answers.txt", "-o", "tree.json").returncode == 0
    assert "jumpy" in run("sheet", "tree.json", "--layout", "booklet").stdout
    thinner = run("sheet", "tree.json", "--layout", "booklet", "--no-rare").stdout
    assert "Rare words are left out" in thinner
    assert "jumpy" not in thinner
    assert "Give only one" in run("sheet", "tree.json", "--rare", "--no-rare").stderr


@pytest.mark.parametrize(
    ("file", "message"), [("card.docx", "cannot tell the format"), ("no/card.pdf", "cannot write")]
)
def test_a_bad_destination_is_refused(run, tmp_path, file, message):
    result = run("sheet", "wordle-original", "-o", file)
    assert result.returncode == 2
    assert message in result.stderr
    assert not (tmp_path / file).exists()


def test_a_sheet_never_replaces_its_tree(run, tmp_path, version_1):
    (tmp_path / "tree.json").write_bytes(version_1.read_bytes())
    (tmp_path / "card.csv").symlink_to("tree.json")
    result = run("sheet", "tree.json", "-o", "card.csv")
    assert result.returncode == 2
    assert "would replace the input" in result.stderr
    assert (tmp_path / "tree.json").read_bytes() == version_1.read_bytes()


def test_a_card_for_ones_own_opening_on_a_given_number_of_pages(run, tmp_path):
    arguments = "--opener", "chaumes,cortine", "--pages", "1", "--headings", "en", "--format", "html"
    html = run("sheet", "motus-7-c", *arguments).stdout
    assert "<h1>Open with CHAUMES, CORTINE</h1>" in html
    assert html.count("<section>") == 1
