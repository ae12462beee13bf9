"""What a program needs to play with words of its own, without writing a file."""

import pickle

import pytest

import treegen
from treegen import InputError, build_tree, feedback, load_game, make_game

ANSWERS = ["bumpy", "dumpy", "jumpy", "lumpy"]
GUESSES = ["jibed", "these"]


@pytest.fixture(scope="module")
def built():
    return build_tree(make_game(ANSWERS, GUESSES), openers="bumpy,dumpy")


@pytest.fixture
def saved(built, tmp_path):
    treegen.save_tree(built, tmp_path / "tree.json")
    return treegen.load_tree(tmp_path / "tree.json")


@pytest.mark.parametrize(
    ("guess", "secret", "language", "colours"),
    [
        ("speed", "abide", None, "BBYBY"),
        ("SPEED", "Erase\n", None, "YBYYB"),
        ("1+2=3", "2+1=3", None, "YGYGG"),
        ("e\u0301cole", "école", None, "GGGGG"),
        ("école", "ecole", None, "BGGGG"),
        ("école", "ecole", "fr", "GGGGG"),
        ("किताब", "किसान", None, "GBB"),
        ("chwech", "llwch", "cy", None),
        ("bach", "coch", "cy", "BBG"),
        ("cigar", "cigars", None, None),
        ("", "", None, None),
        ("cigar", None, None, None),
    ],
)
def test_feedback(guess, secret, language, colours):
    if colours:
        assert feedback(guess, secret, language=language) == colours
    else:
        with pytest.raises(InputError):
            feedback(guess, secret, language=language)


def test_a_built_tree_knows_its_guess_list_and_a_saved_one_takes_it_as_words(built, saved):
    assert built == saved
    assert treegen.advise(saved, "these=BBBBB").guess == "bumpy"
    for tree, guesses in ((built, None), (pickle.loads(pickle.dumps(built)), None), (saved, ["JIBED", "these"])):
        assert treegen.advise(tree, "these=BBBBB", guesses=guesses).guess == "jibed"
        assert treegen.review_game(tree, "these lumpy", guesses=guesses)[1].suggestion == "jibed"


def test_a_probe_is_verified_against_the_guess_list(tmp_path):
    built = build_tree(make_game(ANSWERS, GUESSES), openers="jibed")
    treegen.save_tree(built, tmp_path / "tree.json")
    saved = treegen.load_tree(tmp_path / "tree.json")
    assert treegen.verify_tree(saved).unchecked
    for tree, guesses in ((built, None), (pickle.loads(pickle.dumps(built)), None), (saved, ["JIBED", "these"])):
        assert not treegen.verify_tree(tree, guesses).unchecked


def test_an_iterator_serves_where_the_list_is_read_twice(built, saved, tmp_path):
    assert treegen.export_tree([saved], "web", guesses=iter(GUESSES)) == treegen.export_tree(built, "web")
    treegen.save_tree(build_tree(make_game(ANSWERS, GUESSES), "optimal"), tmp_path / "best.json")
    best = treegen.load_tree(tmp_path / "best.json")
    treegen.prove_tree(best, tmp_path / "proof", iter(GUESSES))
    assert treegen.verify_tree(best, certificate=tmp_path / "proof").proven


@pytest.mark.parametrize(
    ("options", "lists"),
    [
        ({}, {"answers": ANSWERS, "guesses": GUESSES, "exclude": ["Lumpy"]}),
        ({"name": "wordle-original"}, {"exclude": ["cigar", "rebut"]}),
        ({"length": 5, "language": "fr"}, {"answers": ["École", "école", "lycée", "collège", "l'eau"]}),
        ({}, {"answers": ["a b e r th", "b a n g o"]}),
        ({"symbols": "0123456789"}, {"answers": ["10007", "10009"]}),
        ({"length": 5, "language": "en"}, {"dictionary": [*ANSWERS, "Paris"], "frequencies": ["lumpy", "bumpy"]}),
    ],
)
def test_load_game_reads_words_as_it_reads_their_file(tmp_path, options, lists):
    for keyword, words in lists.items():
        (tmp_path / keyword).write_text("\n".join(words), encoding="utf-8")
    from_files = load_game(**options, **{keyword: tmp_path / keyword for keyword in lists})
    assert load_game(**options, **{keyword: iter(words) for keyword, words in lists.items()}) == from_files


def test_no_word_in_memory_is_taken_for_a_header_or_a_sum():
    assert list(load_game(answers=["words", "cigar"]).answers) == ["cigar", "words"]
    weights = {"cigar": 1.125, "rebut": 1, "total": 3}
    assert load_game(answers=weights).answers == {"cigar": 1125, "rebut": 1000, "total": 3000}


@pytest.mark.parametrize(
    ("guesses", "message"),
    [(5, "guesses cannot be of type int"), ([5], "a word in guesses"), ([], "list given as guesses has no words")],
)
def test_a_bad_list_is_called_by_its_keyword(saved, guesses, message):
    with pytest.raises(InputError, match=message):
        treegen.advise(saved, guesses=guesses)


def test_make_game_keeps_the_words_of_a_length(caplog):
    game = make_game({"Cigar": 3, "cigars": 2, "can't": 1}, ["a", "rebut"], length=5)
    assert game == make_game({"cigar": 3}, ["rebut"])
    assert caplog.messages == ['Skipped 1 non-word ("can\'t").']
    assert make_game(["bach", "bara"], language="cy", length=3).guesses == ("bach",)
    with pytest.raises(InputError, match="no answer has 6 letters"):
        make_game(ANSWERS, length=6)
