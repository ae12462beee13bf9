"""What a player should be told beside the next guess. `next`, `play` and the bot say the same."""

from treegen.common.messages import counted
from treegen.game.game import term_for_likely
from treegen.game.position import parts_of
from treegen.play.session import Session
from treegen.play.slips import describe_correction, likelier_slip

FEW = 12
"""Up to this many words are named, and not just counted."""


def remark_on_words(session: Session) -> str | None:
    """Said once, after the turn that leaves no likely word or none of the tree's."""
    if not (news := news_of_words(session)):
        return None
    if slip := likelier_slip(session.position):
        return session.game.as_spelt(f"{news}\nIf a colour is mistyped, {describe_correction(*slip, session.turns)}.")
    return news


def news_of_words(session: Session) -> str | None:
    before, now = session.previous, session.position
    if before is None or session.won:
        return None
    if not before.answers.keys() >= now.answers.keys():
        return "No word in this tree's list fits, so going on with the game's whole dictionary."
    if not session.likely and any(before.answers.values()):
        return "Only rare words fit."
    return None


def remark_on_odds(session: Session) -> str | None:
    """Said before each guess, unless a win is certain."""
    guesses_left = session.position.guesses_left
    if not guesses_left:
        advice = "If yours allows more, play on, or give --max-guesses."
        return f"The game is lost: it allows {counted(session.limit, 'guess')}. {advice}"
    if session.opener and not session.turns:  # The game should just start.
        return None
    if session.advice.chance < 1:
        chance = percent(session.advice.chance)
        return f"A win is not certain: the chance is {chance}, with {counted(guesses_left, 'guess')} left."
    return None


def percent(chance: float) -> str:
    """Rounding never makes a doubtful game look won or lost."""
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


def reason_for_suggestion(session: Session) -> str | None:
    """Why treegen suggests some other word, while the player can see a few that might win at once."""
    words, guess = session.likely or session.remaining, session.suggestion
    if not session.turns or session.opener or guess in words or len(words) > FEW:
        return None
    # Of one or two answers, playing one is always quickest, so the reason must lie with the rare words.
    if 1 <= len(session.likely) <= 2 and (risk := _risk_of(words[0], session)):
        return risk
    largest = max(map(len, parts_of(words, guess, session.game.tiling).values()))
    if largest == len(words):
        return None
    effect = "tell them apart" if largest == 1 else f"leave at most {largest} of them"
    kind = term_for_likely(len(session.answers) - len(words)) if session.likely else "rare word"
    return f"{guess} is none of the {counted(len(words), kind)}, but will {effect}."


def _risk_of(answer: str, session: Session) -> str | None:
    advised, tried = session.advice, session.judge(answer)
    if advised.lost is None or tried.lost is None or tried.lost <= advised.lost:
        return None
    rare = len(session.answers) - len(session.likely)
    saved = f"{rare - advised.lost:,} of the" if advised.lost else "the"
    rare_words = "rare word" if rare == 1 else f"{rare:,} rare words"
    return (
        f"{advised.guess} makes sure of {saved} {rare_words} too.\n"
        f"{answer} could win now, but if it is wrong, {counted(tried.lost, 'rare word')} would not be found in time."
    )
