"""Makes the bundled list of English words: python -m scripts.makers.make_english_words SCOWL_FOLDER

That folder is /usr/share/dict/scowl in Debian's package `scowl`. The word reader counts its letter statistics from the
list. It holds words and not counts, so that test words can be left out.
"""

import gzip
import re
import sys
from pathlib import Path

from mark1.structured.words.letter_statistics import ENGLISH_FILE

LISTS = [f"{spelling}-words.{size}" for spelling in ("english", "american", "british") for size in (10, 20)]

if __name__ == "__main__":
    entries = {entry for name in LISTS for entry in Path(sys.argv[1], name).read_text("utf-8").split()}
    words = sorted(entry for entry in entries if re.fullmatch("[a-z]+", entry))
    ENGLISH_FILE.write_bytes(gzip.compress("\n".join(words).encode(), mtime=0))
    print(f"Wrote {len(words):,} words to {ENGLISH_FILE}")
