"""The script's modules, run in Chromium beside their Python twins."""

import random
from itertools import product
from pathlib import Path

import pytest

from treegen.building import build_tree
from treegen.catalog import load_game
from treegen.export import web
from treegen.feedback import MODES, is_allowed, parse_feedback, score
from treegen.game import make_game
from treegen.words.languages import load_language
from treegen.words.spelling import fold

SCRIPT = Path(web.__file__).with_name("script")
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


@pytest.fixture(scope="module")
def call(browser):
    """Call an exported function once for each list of arguments. The modules come from disk, not from a server."""
    page = browser.new_page()
    page.route("**/*", lambda route: route.fulfill(path=SCRIPT / route.request.url.rpartition("/")[2]))
    page.goto("http://script.invalid/rules.js")

    def call(function, calls):
        modules = "await Promise.all(['rules', 'position', 'planner', 'messages'].map(name => import(`/${name}.js`)))"
        script = f"""async calls => {{
            const page = Object.assign({{}}, ...{modules});
            return Promise.all(calls.map(args => ({function})(...args)));
        }}"""
        return page.evaluate(script, [list(arguments) for arguments in calls])

    return call


def test_feedback_agrees_with_python(call):
    chance = random.Random(1)
    pairs = HARD_PAIRS + list(product(map("".join, product("abc", repeat=4)), repeat=2))
    for length in range(2, 16):
        pairs += [tuple("".join(chance.choices("abcdé", k=length)) for _ in "ga") for _ in range(100)]
    assert call("page.score", pairs) == [score(*pair) for pair in pairs]


def test_the_modes_agree_with_python(call):
    chance = random.Random(2)
    words = list(map("".join, product("abc", repeat=4)))
    triples = [chance.sample(words, 3) for _ in range(500)]
    cases = [(word, guess, score(guess, answer), mode) for word, guess, answer in triples for mode in MODES]
    allowed = call("(word, guess, feedback, mode) => page.isAllowed(word, {guess, feedback}, mode)", cases)
    assert allowed == [is_allowed(*case) for case in cases]


def test_pasted_rows_and_typed_words_are_read_as_python_reads_them(call):
    rows = ["gyb", "2 1 0", "GY.", "🟩🟨⬜\ufe0f", "🟧🟦⬛", "🟥🟡🟦\n"]
    assert call("page.parseFeedback", [(row, 3) for row in rows]) == [parse_feedback(row, 3) for row in rows]
    assert call("page.parseFeedback", [("gy", 3), ("gyq", 3)]) == [None, None]
    words = [("CŒUR", "fr"), ("e\u0301te\u0301", "fr"), ("Größe", "de"), ("Ñandú", "es"), ("Ёжик", "ru")]
    cases = [(word, load_language(code).folding) for word, code in words]
    assert call("page.fold", cases) == [fold(*case) for case in cases]


@pytest.mark.parametrize("mode", MODES)
def test_the_planner_picks_what_the_entropy_strategy_picks(call, mode):
    chance = random.Random(3)
    words = chance.sample(sorted(load_game("en-4").answers), 400)
    game = make_game({word: chance.choice([0, 0, 1, 5]) for word in words[:300]}, words, mode=mode)
    rows = [(guess, score(guess, answer)) for guess, answer in zip(words[300:330], words, strict=False)]
    answers = [{"word": word, "weight": weight} for word, weight in game.answers.items()]
    data = {"answers": answers, "guesses": game.guesses, "length": 4, "mode": mode, "nodes": []}
    plan = """(game, rows) => Promise.all(rows.map(([guess, feedback]) =>
        page.suggest(new page.Position(game).after({guess, feedback}), new AbortController().signal, () => {})))"""
    assert call(plan, [(data, rows)]) == [[build_tree(game.after(*row)).figures.opener for row in rows]]


def test_both_languages_have_every_message(call):
    english, french = call("language => Object.keys(page.MESSAGES[language])", [["en"], ["fr"]])
    assert english == french
