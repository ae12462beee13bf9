"""The script's modules, run under Node beside their Python twins."""

import random
from itertools import product

import pytest

from treegen import InputError
from treegen.game.feedback import MODES, is_allowed, parse_feedback, score
from treegen.page.entries import make_entries
from treegen.words.languages import load_language
from treegen.words.spelling import fold

HARD_PAIRS = [
    ("error", "elder"),
    ("geese", "those"),
    ("added", "dread"),
    ("sease", "essay"),
    ("xxxix", "xixxx"),
    ("assess", "sasses"),
    ("ёлка", "калё"),
    ("𐐨𐐩𐐪", "𐐪𐐩𐐫"),
]


@pytest.fixture
def call(js):
    """Call a function once for each list of arguments."""
    return lambda function, calls: js(f"(calls) => calls.map((details) => ({function})(...details))", calls)


def test_feedback_agrees_with_python(call):
    chance = random.Random(1)
    pairs = HARD_PAIRS + list(product(map("".join, product("abc", repeat=4)), repeat=2))
    for length in range(2, 16):
        pairs += [tuple("".join(chance.choices("abcdé", k=length)) for _ in "ga") for _ in range(100)]
    assert call("page.score", pairs) == [score(*pair) for pair in pairs]


def test_scoring_by_pieces_gives_the_same_patterns(call):
    words = list(map("".join, product("ab𐐨", repeat=4)))
    by_pieces = """(guess, words) => {
        const pieces = page.piecesOf(page.codePoints(guess));
        return [...page.scorerFor(words.map((word) => ({letters: page.codePoints(word)})))(pieces)];
    }"""
    digits = str.maketrans("BYG", "012")
    expected = [[int(score(guess, word).translate(digits), 3) for word in words] for guess in words]
    assert call(by_pieces, [(guess, words) for guess in words]) == expected


def test_the_modes_agree_with_python(call):
    chance = random.Random(2)
    words = list(map("".join, product("abc", repeat=4)))
    triples = [chance.sample(words, 3) for _ in range(500)]
    cases = [(word, guess, score(guess, answer), mode) for word, guess, answer in triples for mode in MODES]
    allowed = call("(word, guess, feedback, mode) => page.isAllowed(word, {guess, feedback}, mode)", cases)
    assert allowed == [is_allowed(*case) for case in cases]


def test_pasted_rows_are_read_as_python_reads_them(call):
    def in_python(row):
        try:
            return [parse_feedback(row, 3), False]
        except InputError as error:
            return [None, "ambiguous" in str(error)]

    colours = ["green", "yellow", "orange", "blue", "purple", "red", "brown"]
    names = [f":{size}{colour}_square:" for colour in colours for size in ("", "large_")]
    names += [":black_large_square:", ":white_large_square:", ":large_yellow_circle:"]
    rows = ["gyb", "2 1 0", "GY.", "gy", "gyq", "🟩🟨⬜\ufe0f", "🟥🟡🟦\n"]
    rows += map("".join, product("🟩🟨⬛⬜🟧🟦🟪🟥🟡g", repeat=3))
    rows += [f"{first}{name} {name}" for name in names for first in "🟩🟥"]
    in_page = "(row) => [page.parseFeedback(row, 3), page.isAmbiguousRow(row, 3)]"
    assert call(in_page, [[row] for row in rows]) == list(map(in_python, rows))


def test_typed_words_are_folded_as_python_folds_them(call):
    words = {
        "fr": ["CŒUR", "e\u0301te\u0301"],
        "de": ["Größe"],
        "es": ["Ñandú"],
        "ru": ["Ёжик"],
        "tr": ["KIRIK", "KİTAP", "KI\u0307TAP"],
        "el": ["ΛΟΓΟΣ", "λόγος"],
        "he": ["שָׁלוֹם"],
        "ko": ["사람", "ㅅㅏ람", "왜"],
    }
    cases = [(word, load_language(code).folding) for code in words for word in words[code]]
    folded = call("(word, folding) => page.fold(word, {folding, symbols: ''})", cases)
    assert folded == [fold(*case) for case in cases]
    assert call("page.fold", [("1+a 2=3!", {"folding": {}, "symbols": "123+="})]) == ["1+a2=3"]


def test_capitals_follow_the_language(call):
    games = [{"language": code, "folding": load_language(code).folding} for code in ("tr", "fr")]
    assert call("page.inCapitals", [("kitap", game) for game in games]) == ["KİTAP", "KITAP"]


def test_a_tree_is_unpacked_with_every_path_and_weight(js, game_and_tree):
    game, tree = game_and_tree
    unpack = """async (entry) => {
        const game = await page.unpackGame(entry);
        page.useTiling(game);
        const paths = game.answers.map(({word, weight}) => [word, weight, page.pathTo(word, game.root)]);
        page.useTiling({tiles: [], cuts: []});
        return [[...game.guesses], paths];
    }"""
    guesses, answers = js(unpack, make_entries([tree], [game])[0].with_content())
    assert tuple(guesses) == game.guesses
    assert sorted(answers) == [[path[-1], game.answers[path[-1]], list(path)] for path in tree.paths()]


def test_english_is_wordle_in_the_menu_and_on_a_first_visit(js):
    names = ["de-5", "en-4", "en-5", "fr-5", "wordle-optimal", "wordle"]
    entries = [
        {"key": name, "name": name, "language": name[:2].replace("wo", "en"), "length": 4 if "4" in name else 5}
        for name in names
    ]
    chosen = "(all) => [page.defaultEntry(all, ['en']), ...page.choicesFor(0, all[3], all)].map(({key}) => key)"
    assert js(chosen, entries) == ["wordle", "de-5", "wordle", "fr-5"]
