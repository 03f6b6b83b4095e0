"""Examples written to break each rule, in both directions."""

import pytest

from filters import Options
from filters.languages import TABLES
from tests.filters.support import CHAINS, EXAMPLES, chunks, run


@pytest.mark.parametrize(("chain", "text", "expected"), EXAMPLES)
def test_example(chain, text, expected):
    whole, split = (run(CHAINS[chain](Options(perform_tags=False)), parts) for parts in ([text], chunks(text, 1)))
    assert whole == split
    for line in TABLES["en"].claims.replacements:
        whole = whole.replace(line, "‹line›")
    assert " ".join(whole.split()) == " ".join(expected.split())
