"""An .aff file names the encoding of its dictionary."""

import pytest

from treegen.errors import InputError
from treegen.words.affixes import encoding_of


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (b"SET ISO8859-2\nTRY \xb1\xea\n", "iso8859-2"),
        (b"\xef\xbb\xbfSET UTF-8\r\n", "utf-8"),
        (b"# \xe9\r# SET KOI8-U\r SET\tKOI8-R # Russian\r", "koi8-r"),
        (b"SET microsoft-cp1251", "cp1251"),
        (b"SET TIS620-2533", "tis-620"),
        (b"TRY abc\n", "iso8859-1"),
    ],
)
def test_the_set_line_names_the_encoding(tmp_path, content, encoding):
    (tmp_path / "xx.aff").write_bytes(content)
    assert encoding_of(tmp_path / "xx.aff") == encoding


@pytest.mark.parametrize("name", ["ISCII-DEVANAGARI", "base64"])
def test_an_unknown_encoding_is_refused(tmp_path, name):
    (tmp_path / "xx.aff").write_text(f"SET {name}\n")
    with pytest.raises(InputError, match=f"unknown encoding '{name}'"):
        encoding_of(tmp_path / "xx.aff")
