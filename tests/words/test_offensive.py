"""The labels of the languages that need the extra."""

from dataclasses import replace

import pytest

from treegen import build_tree, verify_tree
from treegen.game.game import make_game
from treegen.words.language_lists import extra_languages
from treegen.words.languages import load_language
from treegen.words.offensive import labels_path, never_likely, offensive_words, read_labels
from treegen.words.spelling import fold

# Offensive words with their inflections; harmless words that look like them; and names or foreign words.
SAMPLES = {
    "ar": ("شرموطة العاهرات للدعارة", "فزنا كسرة مكسيكي", "ترامب مصطفى"),
    "bg": ("курва курвите заеби", "курс онлайн", "путин"),
    "ca": ("merda putes collons", "disputa vagin cultura", "pujol"),
    "cs": ("kurva kurvami zasraný pochvu", "smrdí opičí server pochvala", "zeman"),
    "da": ("fisse luderne kneppet", "manegerne skidt pikant", "cæsar"),
    "el": ("μαλάκας πουτάνες γαμημένο", "γάμος μαλακός κωλύω", "είχαν"),
    "fa": ("جنده کونش پورنو", "سکسکه کسی گنجنده", "ترامپ تهران"),
    "fi": ("tussu vittuun huorien irstaita", "sovittu persikka saatan", "henry house"),
    "he": ("זונה והזונות להזדיין", "בנזין מזונות האזין", "איראן"),
    "hu": ("kurvák kibaszott faszom", "basszus szarvas faszén", "tudta"),
    "id": ("kontol memeknya diperkosa hentai", "kontrol peran analisis", "indra"),
    "is": ("hóra hórurnar píkuna", "samfara skítugur", "pétur"),
    "lt": ("šūdas kekšės nusišikti", "pistoletas vaginti", "jonas"),
    "lv": ("sūds maukas atpisies", "sūdzība pistole", "sloka"),
    "mk": ("курва курвите заебан", "себе подебел курс", "оскар"),
    "ms": ("pukimak dirogol pelacuran", "buritan pantai", "kuala"),
    "nb": ("fitte horene knullet", "profitten kneger", "volvo"),
    "ro": ("pizdă curvele futut", "cacao curat violet", "elenă"),
    "sh": ("kurac kurvama zajebao", "žlijeb hljeb sekstet", "vučić"),
    "sk": ("kurva kokotom vyjebaný", "lupiči smrdí", "henry"),
    "sl": ("kurba pizdo zajebal", "ritmi sekstet", "bruno"),
    "sv": ("fitta hororna knullade sketen", "maneger negera sextio sketch svensk", "tesla"),
    "tl": ("puta putangina kinantot", "puto putik titik", "dabaw"),
    "tr": ("sikme siker orospular", "sikke seksen sıçan penisilin", "kemal murat konyaspor albert"),
    "uk": ("пеніс пенісом заїбали", "хутір сукня мандат", "айфон"),
}


@pytest.mark.parametrize("code", extra_languages())
def test_labels_catch_inflections_and_names_and_spare_lookalikes(code):
    language = load_language(code)
    offensive, harmless, names = (set(fold(text, language.folding).split()) for text in SAMPLES[code[:2]])
    game = replace(make_game(["crane"]), language=code, folding=language.folding)
    assert offensive_words(game, offensive | harmless | names) == sorted(offensive)
    assert never_likely(language, offensive | harmless | names) == offensive | names


@pytest.mark.parametrize("code", SAMPLES)
def test_labels_are_in_the_letters_of_their_language(code):
    language, labels = load_language(code), read_labels(labels_path(code))
    texts = [*labels.get("endings", {}).values(), *(text for text in labels.values() if isinstance(text, str))]
    letters = {letter for letter in "".join(texts) if letter.isalpha() and not letter.isupper()}
    assert set(fold("".join(letters), language.folding)) <= set(language.alphabet)


def test_a_tree_does_not_probe_with_such_a_word_and_verify_knows_it(tmp_path):
    game = make_game(["bitta", "hitta", "kitta", "ritta", "sitta"], ["horas"], language="sv")
    assert build_tree(game).nodes[0].guess == "horas"
    tree = build_tree(game, avoid="offensive")
    assert "horas" not in {node.guess for node in tree.nodes}
    (tmp_path / "guesses.txt").write_text("\n".join(game.guesses))
    assert "offensive" not in "".join(verify_tree(tree, tmp_path / "guesses.txt").unchecked)
