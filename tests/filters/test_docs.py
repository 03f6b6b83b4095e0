"""docs/filters.md describes every stage, in order, with an example that is true."""

import re
from pathlib import Path

import pytest

from filters import CUES, SPOKEN_STAGES, WRITTEN_STAGES, GlossaryEntry
from tests.filters.support import say, show

PAGE = (Path(__file__).parents[2] / "docs" / "filters.md").read_text(encoding="utf-8")
GLOSSARY = (GlossaryEntry("nginx", "engine x"),)


@pytest.mark.parametrize(
    ("title", "stages", "chain"), [("Spoken", SPOKEN_STAGES, say), ("Written", WRITTEN_STAGES, show)]
)
def test_each_stage_has_a_true_example(title, stages, chain):
    part = PAGE.split(f"\n## {title} stages\n")[1].split("\n## ")[0]
    sections = re.findall(r"### `(\w+)`\n(.*?)```text\nin:  (.*?)\nout: (.*?)\n", part, re.DOTALL)
    assert [name for name, *_ in sections] == [stage.name for stage in stages]
    for stage, (name, prose, given, expected) in zip(stages, sections, strict=True):
        given, expected = given.replace("⏎", "\n"), expected.replace("⏎", "\n")
        assert stage.summary in " ".join(prose.split())
        assert chain(given, glossary=GLOSSARY) == expected
        assert chain(given, glossary=GLOSSARY, disabled=frozenset({name})) != expected


def test_the_cues_are_listed():
    assert ", ".join(CUES) in " ".join(PAGE.split())
