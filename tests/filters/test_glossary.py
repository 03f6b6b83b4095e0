import pytest

from filters import GlossaryEntry, GlossaryError, Options, check_entry, spoken_chain
from tests.filters.support import chunks, run, say, show

GLOSSARY = (
    GlossaryEntry("SQL", "sequel"),
    GlossaryEntry("SQL Server", "the big database"),
    GlossaryEntry("C#", "C sharp"),
    GlossaryEntry("lol", "League"),
    GlossaryEntry("东京", "Tokyo"),
    GlossaryEntry(r"v(\d+)\.(\d+)", r"version \1 point \2", is_pattern=True),
    GlossaryEntry(r"room (\d)(\d\d) east", r"floor \1", is_pattern=True),
)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Use sql, not MySQL or SQLite.", "Use sequel, not MySQL or SQLite."),
        ("**SQL Server** and `SQL`", "the big database and sequel"),
        ("I play lol in C#.", "I play League in C sharp."),
        ("我去东京了", "我去Tokyo了"),
        ("Get v2.10, not dev2.10 or v2.1x.", "Get version 2 point 10, not dev2.10 or v2.1x."),
        ("Try room 304 east or room 304 west.", "Try floor 3 or room 304 west."),
    ],
)
def test_entries_apply_to_speech_only(text, said):
    assert say(text, glossary=GLOSSARY) == said
    assert show(text, glossary=GLOSSARY) == text


@pytest.mark.parametrize("entry", GLOSSARY)
def test_good_entries_are_accepted(entry):
    assert check_entry(entry) is None


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (GlossaryEntry(" ", "x"), "empty"),
        (GlossaryEntry("a" * 101, "x"), "100 characters"),
        (GlossaryEntry("a", "x\x01"), "control characters"),
        (GlossaryEntry("(a", "x", True), "does not compile"),
        (GlossaryEntry("a)(b", "x", True), "does not compile"),
        (GlossaryEntry("a*", "x", True), "empty string"),
        (GlossaryEntry(r"\b", "x", True), "empty string"),
        (GlossaryEntry("(a|aa)+b", "x", True), "too slow"),
        (GlossaryEntry("((a{900}){900}){900}", "x", True), "repeats too much"),
        (GlossaryEntry("(a)", r"\2", True), "group"),
    ],
)
def test_bad_entries_are_refused_with_the_reason(entry, reason):
    with pytest.raises(GlossaryError, match=reason):
        check_entry(entry)


def test_a_runaway_pattern_is_switched_off_and_reported():
    runaway = GlossaryEntry("(a|aa)+b", "x", is_pattern=True)
    chain = spoken_chain(Options(glossary=(runaway, *GLOSSARY)))
    scream = "a" * 80 + "cb"
    assert run(chain, chunks(f"{scream} {scream} v1.2", 4)) == f"{scream} {scream} version 1 point 2"
    assert chain.report.timed_out == [runaway]
