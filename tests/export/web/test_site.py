from click.testing import CliRunner

from tools import site
from treegen.catalog import is_game_name
from treegen.export import web
from treegen.library import load_tree


def test_the_site_is_one_index_page(tmp_path, monkeypatch):
    assert all(map(is_game_name, site.TREES))
    monkeypatch.setattr(site, "TREES", ("wordle-original",))
    result = CliRunner().invoke(site.main, [str(tmp_path / "new" / "site")])
    assert result.exit_code == 0
    assert (tmp_path / "new/site/index.html").read_bytes() == web.write([load_tree("wordle-original")])
