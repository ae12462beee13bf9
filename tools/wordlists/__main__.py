import gzip

from tools.wordlists import wordle
from treegen.files import replace_file
from treegen.words.bundled import list_path

for name, words in wordle.lists().items():
    text = "".join(f"{word}\n" for word in sorted(words))
    replace_file(list_path("wordle", name), gzip.compress(text.encode(), mtime=0))
