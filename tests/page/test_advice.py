"""What the page says to play, under Node."""

import random
from dataclasses import replace
from functools import cache

import pytest

from tools.page_advice import play_every_answer
from treegen import build_tree, load_game, make_game
from treegen.building.options import Options
from treegen.game.avoid import Avoid
from treegen.game.feedback import MODES, is_allowed, score
from treegen.game.position import Position
from treegen.play.session import Session
from treegen.search.advice import advise
from treegen.words.commonness import guesses_worth, odds_of

OUNDS = ["bound", "found", "hound", "mound", "pound", "round", "sound", "wound"]


def avoiding(tree, *words):
    return replace(tree, recipe=replace(tree.recipe, avoid=Avoid(words=words)))


def least_lost(weights, guesses, mode, left, first=None):
    """By trying everything: the least weight that is not solved in `left` guesses."""

    @cache
    def lost(answers, legal, left, first=None):
        if left == 0:
            return sum(weights[answer] for answer in answers)
        return min(lost_after(guess, answers, legal, left) for guess in ([first] if first else legal))

    def lost_after(guess, answers, legal, left):
        parts = {}
        for answer in set(answers) - {guess}:
            parts.setdefault(score(guess, answer), []).append(answer)
        return sum(
            lost(frozenset(part), tuple(word for word in legal if is_allowed(word, guess, colours, mode)), left - 1)
            for colours, part in parts.items()
        )

    return lost(frozenset(weights), tuple(guesses), left, first)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("left", [1, 2, 3])
def test_the_search_loses_the_least_weight_and_knows_its_odds(js, mode, left):
    chance = random.Random(left)
    words = [word for word in load_game("en-4").answers if word.endswith(("ill", "all", "ell"))]
    for _ in range(3):
        guesses = chance.sample(words, 16)
        weights = dict(zip(guesses, sorted(chance.choices([1, 1, 20], k=12), reverse=True), strict=False))
        answers = [{"word": word, "weight": weight} for word, weight in weights.items()]
        question = {"answers": answers, "rare": [], "probes": guesses, "rows": [], "mode": mode, "left": left}
        advice = js("page.searchBest", question)
        least = least_lost(weights, guesses, mode, left)
        assert least_lost(weights, guesses, mode, left, advice["guess"]) == least
        assert advice["chance"] == pytest.approx(1 - least / sum(weights.values()))


@pytest.mark.usefixtures("js")
def test_after_a_poor_opener_it_plays_about_as_well_as_the_best_tree():
    words = random.Random(1).sample(sorted(load_game("wordle-original").answers), 400)
    game = make_game(words, ["fuzzy"])
    wins = play_every_answer(build_tree(game), "fuzzy", "normal")["wins"]
    best = build_tree(game, "optimal", openers="fuzzy").figures.total
    assert len(wins) == 400
    assert best <= sum(win["turns"] for win in wins) <= best * 1.005


def test_the_last_guess_can_win_and_a_loss_is_called_one(open_wordle):
    tab = open_wordle().play("wound", "crane", "pound", "found", "mound")
    assert "certain" not in tab.text
    tab.play("wound", "sound")
    assert tab.guess in ("bound", "hound", "wound")
    assert "A win is no longer certain: the odds are 33%." in tab.text
    tab.play("wound", "bound")
    assert "The game is lost" in tab.text
    assert "Found too late, at guess 7" in tab.play("wound", "wound").text


def test_a_hint_on_the_last_guess_can_win(open_wordle):
    kept = '[{"secret": "wound", "guesses": ["crane", "pound", "found", "mound", "sound"]}]'
    tab = open_wordle("practice", kept=kept).press("hint")
    assert tab.guess in ("bound", "hound", "wound")
    assert "33%" in tab.text


@pytest.mark.parametrize(("secret", "words"), [("abyss", ["adieu", "story"]), ("shale", ["crane", "stulm"])])
def test_the_only_likely_word_is_played(open_wordle, secret, words):
    assert open_wordle().play(secret, *words).guess == secret


def test_rare_words_decide_between_equal_guesses(open_tab):
    game = make_game({"bat": 1, "cat": 1, "cot": 0, "cut": 0, "pit": 0, "zzz": 1})
    tab = open_tab(build_tree(game, openers="bat")).play("cot", "zzz")
    assert tab.guess == "cat"  # After bat, all three rare words would look alike.


def test_the_tree_is_left_where_it_would_lose(open_tab):
    game = make_game(OUNDS, ["whomp", "barfs"])
    tree = build_tree(make_game(OUNDS))
    assert tree.figures.worst == 8
    assert max(len(open_tab(tree, game=game).finish(secret)) for secret in OUNDS) <= 6


def test_an_avoided_word_is_played_only_once_no_likely_word_is_left(open_tab):
    game = make_game(dict.fromkeys(OUNDS[:4], 1) | {"whomb": 0, "zzzzz": 1})
    tree = build_tree(game, openers="bound")
    assert open_tab(tree).play("mound", "zzzzz").guess == "whomb"
    assert "whomb" not in open_tab(avoiding(tree, "whomb")).play("mound", "zzzzz").finish("mound")
    assert len(open_tab(avoiding(tree, "whomb")).play("whomb", "zzzzz").finish("whomb")) == 3


def test_a_tree_that_prefers_familiar_words_gets_an_odd_one_only_to_save_the_game(open_tab):
    game = make_game(OUNDS[:4], ["whomb"])
    tree = build_tree(game, openers="bound")
    tab = open_tab(replace(tree, recipe=replace(tree.recipe, prefer_familiar=True)), game=game)
    assert tab.play("mound", "zzzzz", "yyyyy").guess in OUNDS
    assert tab.play("mound", "xxxxx").guess == "whomb"


def test_hard_mode_can_be_switched_on(open_tab, shipped):
    tab = open_tab(shipped("wordle-original"), isHard=True)
    played = tab.finish("watch")
    assert played[0] == "salet"
    assert len(played) <= 6
    for turn, word in enumerate(played):
        assert all(is_allowed(word, guess, score(guess, "watch"), "hard") for guess in played[:turn])
    assert "Hard mode" in tab.press("undo").enter("fuzzy").text


@pytest.mark.parametrize("secret", ["watch", "night", "wower", "shave"])
def test_hard_mode_keeps_clear_of_families_that_differ_by_one_letter(open_wordle, secret):
    assert "no longer certain" not in open_wordle(isHard=True).play(secret, "adieu").text


def test_an_answer_outside_the_tree_is_announced_and_found(open_tab, shipped):
    tab = open_tab(shipped("wordle-original")).play("coats", "boats", "moats")
    assert "None of the expected answers fits. Going on with" in tab.text
    assert tab.finish("coats")[-1] == "coats"
    assert "COATS is not among this game’s answers" in tab.text


@pytest.mark.parametrize("mode", MODES)
def test_a_lost_rare_word_has_the_price_that_the_terminal_gives_it(js, mode):
    """Two guesses are left. Playing the likely word loses all the rare ones but one; "abcde" tells them all apart."""
    rare = [f"{one}{other}xyz" for one in "abcd" for other in "acde" if one != other]
    for count in range(2, len(rare) + 1):
        game = make_game({"vwxyz": 1} | dict.fromkeys(rare[:count], 0), ["abcde", "abxyz", "caxyz"], mode=mode)
        assert_same_as_the_terminal(js, game, left=2)


@pytest.mark.parametrize("mode", MODES)
def test_likely_and_rare_words_are_weighed_as_the_terminal_weighs_them(js, mode):
    chance = random.Random(3)
    words = [word for word in load_game("en-4").answers if word.endswith(("ill", "all", "ell"))]
    for left in (2, 3) * 4:
        guesses = chance.sample(words, 16)
        weights = dict(zip(guesses, [*chance.choices([1, 1, 3], k=3), *[0] * 11], strict=False))
        assert_same_as_the_terminal(js, make_game(weights, guesses, mode=mode), left)


def assert_same_as_the_terminal(js, game, left):
    """The page's guess may differ from the terminal's, but only if the terminal finds it just as good."""
    likely = [
        {"word": word, "weight": game.answers[word]}
        for word in game.likeliest_first(game.answers)
        if game.answers[word]
    ]
    rare = [{"word": word, "commonness": 0} for word, weight in game.answers.items() if not weight]
    question = {"answers": likely, "rare": rare, "probes": game.guesses, "rows": [], "mode": game.mode, "left": left}
    position = Position(game, limit=left)

    def price(advice):
        total = advice.expected * sum(game.answers.values())
        if game.mode == "normal":
            return advice.chance, advice.lost, total
        return advice.chance, total + advice.lost * guesses_worth(None)

    on_the_page = advise(position, guess=js("page.searchBest", question)["guess"])
    assert price(on_the_page) == pytest.approx(price(advise(position)))


def test_my_openers_are_played_while_they_tell_something(open_tab, small):
    assert open_tab(small, openers=["hum", "cub"]).finish("cat")[:2] == ["hum", "cub"]
    assert open_tab(small, openers=["hum", "cub"]).finish("hat") == ["hum", "hat"]
    assert open_tab(small, openers=["hum", "cub"]).press("refuse").guess == "cub"
    assert open_tab(small, openers=["cot", "hum"], isHard=True).finish("bat")[1] != "hum"
    assert open_tab(small, "practice", openers=["hum"]).press("hint").guess == "hum"


@pytest.mark.parametrize("opener", ["whomb", "pound"])
def test_with_everyday_words_no_obscure_word_is_suggested_unless_it_is_my_opener(open_tab, opener):
    game = make_game(dict.fromkeys(OUNDS[:5], 1) | {"wound": 0}, ["whomb"])
    tree = build_tree(game, "optimal", openers=opener)
    assert "whomb" in open_tab(tree, game=game).finish("mound")
    for secret in OUNDS[:5]:
        assert set(open_tab(tree, game=game, isFamiliar=True).finish(secret)) <= set(OUNDS[:5])
    assert open_tab(tree, game=game, isFamiliar=True).finish("wound")[-1] == "wound"
    assert open_tab(tree, game=game, isFamiliar=True, openers=["whomb"]).guess == "whomb"


@pytest.mark.parametrize(
    ("openers", "mode", "played", "secret", "due"),
    [
        ("hum cub mat", "normal", "", "cat", "hum"),
        ("hum cub mat", "normal", "hum", "cat", "cub"),
        ("hum dog mat", "normal", "dog", "cat", "mat"),
        ("hum dog", "normal", "dog", "cat", None),
        ("hum cub dog", "normal", "dog hum", "cat", "cub"),
        ("dog hum cub", "normal", "dog", "cot", None),
        ("cot dog hum", "normal", "cot", "bat", "hum"),
        ("cot hum mat", "hard", "cot", "bat", "mat"),
        ("hum cub", "normal", "dog", "cat", None),
    ],
)
def test_the_opener_that_is_due_is_the_terminals(open_tab, js, small, openers, mode, played, secret, due):
    session = Session(small, options=Options(openers, mode))
    for word in played.split():
        session.record(score(word, secret), word)
    open_tab(small, openers=openers.split(), isHard=mode == "hard").play(secret, *played.split())
    on_the_page = js("(openers) => page.nextOpener(tab.activity.position, openers)", openers.split())
    assert on_the_page == session.opener == due


def described(weights, commonness, guesses=(), everyday=(), **options):
    """A game whose rare words are the keys of `commonness`."""
    game = make_game(dict.fromkeys(commonness, 0) | dict.fromkeys(weights, 1), guesses, **options)
    return replace(game, commonness=commonness, everyday=frozenset(everyday))


def test_the_commoner_rare_word_is_listed_first_and_found_sooner(open_tab):
    game = described(["zzzzz"], {"mobby": 3, "mokky": 0, "mommy": 38, "moppy": 12}, ["bkpqq"])
    tab = open_tab(build_tree(game), game=game).play("mokky", "xxxxx", "zzzzz")
    assert tab.view["words"] == ["mommy", "moppy", "mobby", "mokky"]
    assert tab.finish("mokky")[2] == "mommy"


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("likely", [["jolly"], ["zzzzz"]])
@pytest.mark.parametrize(("commonness", "guess"), [(2, "jolly"), (30, "jrwqq")])
def test_a_guess_is_spent_to_guard_against_known_words_only(open_tab, mode, likely, commonness, guess):
    game = described(likely, {"jolly": 35, "rolly": commonness, "wolly": commonness}, ["jrwqq"], mode=mode)
    assert open_tab(build_tree(game), game=game).play("jolly", *["zzxxx"] * 4).guess == guess


def test_among_unknown_words_alone_none_is_given_up(open_tab):
    game = described(["zzzzz"], {"kolly": 14, "rolly": 0, "wolly": 0}, ["krwqq"])
    assert open_tab(build_tree(game), game=game).play("rolly", *["zzxxx"] * 4).guess == "krwqq"


def test_the_odds_among_rare_words_follow_their_commonness(open_tab, js):
    assert js("(all) => all.map(page.oddsOf)", list(range(91))) == list(map(odds_of, range(91)))
    game = described(["zzzzz"], {"rolly": 9, "wolly": 6, "yolly": 0})
    tab = open_tab(build_tree(game), game=game).play("rolly", *["zzxxx"] * 5)
    assert (tab.guess, tab.view["chance"]) == ("rolly", pytest.approx(odds_of(9) / sum(map(odds_of, (9, 6, 0)))))


@pytest.mark.parametrize(("everyday", "probes"), [([], OUNDS), (["whomb"], ["whomb"])])
def test_after_my_opener_it_probes_with_everyday_words_if_the_tree_does(open_tab, everyday, probes):
    game = described(OUNDS[:4], {"whomb": 30, "fhmbq": 30}, everyday=everyday)
    tree = build_tree(game, openers="bound")
    tab = open_tab(replace(tree, recipe=replace(tree.recipe, prefer_familiar=True)), openers=["fhmbq"])
    assert tab.play("mound", "zzzzz").guess in probes


@pytest.mark.parametrize("rare", [{}, {"shits": 0, "spits": 0}])
def test_an_offensive_word_is_suggested_and_listed_only_when_nothing_else_fits(open_tab, rare):
    game = make_game({"suits": 1, "skits": 1} | rare, ["shits", "slits", "spits"], language="en")
    tree = build_tree(game)
    for first in ([], ["fuzzy"]):
        tab = open_tab(tree, game=game).play("shits", *first)
        while tab.view["words"] != ["shits"]:
            assert "shits" not in [tab.guess, *tab.view["words"]]
            tab.colour(score(tab.guess, "shits"))
        assert tab.guess == "shits"


def test_the_tree_is_left_where_it_would_play_an_offensive_word(open_tab):
    game = make_game(["suits", "skits"], ["shits"], language="en")
    chosen = build_tree(game, openers="shits")
    assert open_tab(chosen).guess == "shits"
    tree = replace(chosen, recipe=replace(chosen.recipe, openers=()))
    assert "shits" not in open_tab(tree).finish("skits")
    kept = '[{"secret": "skits", "guesses": ["skits"]}]'
    assert "SHITS" not in open_tab(tree, "practice", kept=kept).text


@pytest.mark.parametrize(
    "preferences",
    [{}, {"isHard": True}, {"isHard": True, "isFamiliar": True}, {"openers": ["zzzz", "ball", "bell", "call"]}],
)
@pytest.mark.parametrize("has_likely", [True, False])
def test_the_odds_are_those_of_the_words_that_are_then_suggested(open_tab, preferences, has_likely):
    words = [word for word in load_game("en-4").answers if word.endswith(("ill", "all", "ell"))]
    weights = {word: (index % 3) * has_likely for index, word in enumerate(words)}
    game = make_game(weights | {"zzzz": 1}, ["whom", "bath", "gift", "damp"])
    tab = open_tab(build_tree(game), game=game, **preferences).play("ball", *["zzzz"] * 3)
    odds = {word: weight for word, weight in weights.items() if weight} or dict.fromkeys(words, 1)

    def wins(secret):
        turns = len(tab.finish(secret))
        tab.call(*[["undo"]] * (turns - 3))
        return turns <= 6

    chance = tab.view["chance"]
    assert chance == pytest.approx(sum(weight for word, weight in odds.items() if wins(word)) / sum(odds.values()))
    assert chance < 1


def test_the_opener_figure_is_the_word_that_my_settings_lead_to(open_tab):
    game = make_game(OUNDS[:5], ["whomb"])
    tree = build_tree(game, openers="whomb")
    assert open_tab(tree).view["opening"] == ["whomb"]
    assert open_tab(tree, openers=["pound", "found"]).view["opening"] == ["pound", "found"]
    tab = open_tab(tree, isFamiliar=True)
    assert tab.view["opening"] == [tab.guess] != ["whomb"]
