from tools.manual_tables import PAGE, with_current_figures


def test_the_manuals_tables_are_current():
    text = PAGE.read_text(encoding="utf-8")
    assert "\n| Tree |" in text
    assert with_current_figures(text) == text, "Run `python -m tools.manual_tables`."


def test_a_stale_figure_is_replaced():
    page = "Before.\n\n| Tree | Opener | Total |\n|---|---|--:|\n| `wordle-original` | salet | {} |\n\nAfter.\n"
    assert with_current_figures(page.format(7921)) == page.format(7920)
