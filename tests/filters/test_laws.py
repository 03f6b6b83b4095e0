"""The laws that hold for every stage and any subset of stages."""

import re
from collections import deque
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from filters import (
    SPOKEN_STAGES,
    WRITTEN_STAGES,
    GlossaryEntry,
    Options,
    Script,
    Segmenter,
    spoken_chain,
    trace,
    waker,
)
from filters.languages import TABLES
from filters.marks import MARKS
from filters.scanner import REMEMBERED_EDITS
from filters.stages.url import ASIDE_LIMIT
from tests.filters.support import CASES, CHAINS, EXAMPLES, SENTENCE_CASES, chunks, collect, run, say

STAGES = list(dict.fromkeys((*SPOKEN_STAGES, *WRITTEN_STAGES)))
SAMPLES = [case["text"] for case in CASES + SENTENCE_CASES] + [example.text for example in EXAMPLES]
GLOSSARY = (GlossaryEntry("the page", "that sheet"), GlossaryEntry(r"(\d+) (\w+)s", r"\2 \1", is_pattern=True))
WORDS = "the a to I and but so as no assistant thought call final link file said garden años niño très 今天 Привет"

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck])

fragments = st.builds(
    lambda text, start, size: text[start % len(text) :][:size],
    st.sampled_from(SAMPLES),
    st.integers(0, 200),
    st.integers(1, 80),
)
texts = st.lists(fragments | st.text(max_size=4), max_size=6).map("".join)
prose = st.lists(
    st.builds(
        str.__add__, st.sampled_from(WORDS.split()), st.sampled_from([" ", " ", "  ", ", ", ". ", "?\n", "!\r\n"])
    )
).map("".join)
subsets = st.frozensets(st.sampled_from([stage.name for stage in STAGES]), max_size=6)
languages = st.sampled_from([*TABLES, "it"])
options = st.builds(
    Options, language=languages, disabled=subsets, glossary=st.sampled_from([(), GLOSSARY]), perform_tags=st.booleans()
)
chains = st.sampled_from(sorted(CHAINS))
cuts = st.lists(st.integers(0, 300), max_size=12)


def splits(text, points):
    edges = [0, *sorted(point % (len(text) + 1) for point in points), len(text)]
    return [[text], list(text), [text[start:end] for start, end in pairwise(edges)]]


@quick
@given(texts, chains, options, cuts)
def test_chunking_never_matters_to_a_chain(text, chain, options, points):
    outputs = {run(CHAINS[chain](options), parts) for parts in splits(text, points)}
    # A trace takes none of the chain's shortcuts.
    outputs.update(after for _, after in trace(text, options, chain)[-1:])
    assert len(outputs) == 1


@quick
@given(texts, st.sampled_from(STAGES), cuts)
def test_chunking_never_matters_to_a_stage_alone(text, stage, points):
    assert len({run(stage(Options(glossary=GLOSSARY)), parts) for parts in splits(text, points)}) == 1


@quick
@given(texts, options, cuts)
def test_chunking_never_matters_to_pieces(text, options, points):
    assert len({tuple(collect(Segmenter(), parts)) for parts in splits(text, points)}) == 1
    (pieces,) = {tuple(collect(Script(options), parts)) for parts in splits(text, points)}
    reaches = [0, *(piece.reach for piece in pieces), len(text)]
    assert reaches == sorted(reaches)
    assert all(re.search(r"[^\W_]", piece.text) and not set(piece.text) & set(MARKS) for piece in pieces)


@pytest.mark.parametrize("stage", STAGES)
def test_the_index_of_rules_leaves_none_out(stage):
    mode, text = stage(Options(glossary=GLOSSARY)).prose, "\n".join(SAMPLES[::3])
    places = set()
    for ready in mode.rules:
        found = {match.start() for match in re.finditer(f"(?={ready[0].pattern})", text)}
        assert all(ready in mode.rules_at(character) for character in {text[at] for at in found}), ready[0]
        places |= found
    assert {match.start() for match in mode.trigger.finditer(text)} == places


@quick
@given(prose, chains, subsets, st.integers(1, 9))
def test_prose_passes_unchanged(text, chain, disabled, size):
    assert run(CHAINS[chain](Options(disabled=disabled)), chunks(text, size)) == text


@quick
@given(st.lists(texts | st.text(st.characters(), max_size=30), max_size=3), chains, options)
def test_no_input_raises_or_lets_a_control_character_out(turns, chain, options):
    stream = CHAINS[chain](options)
    output = "".join(stream.feed(turn) + stream.tool_boundary() for turn in turns) + stream.flush()
    assert not re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", output)


@pytest.mark.parametrize("chain", CHAINS)
@pytest.mark.parametrize(
    "marker", ["<", "<a ", "*", "**", "_", "[", "[x](", "`", "(", "$", "\\(", "||", "~~", '{"', "|"]
)
def test_a_marker_that_never_closes_gives_its_words_back(chain, marker):
    text = f"Look {marker}" + "more words " * 200
    stream = CHAINS[chain]()
    released = "".join(map(stream.feed, chunks(text, 4)))
    assert released.count("words") > 120
    assert (released + stream.flush()).count("words") == 200


def test_a_hold_limit_is_the_same_late_in_a_reply():
    chain = spoken_chain()
    chain.feed("some text " * 45 + "(more ")
    assert "words" in "".join(chain.feed("words ") for _ in range(ASIDE_LIMIT // len("words ") + 5))


@pytest.mark.parametrize(
    "junk",
    [
        "https://example.com/a",
        "www.example.com",
        "/var/log/a.txt",
        "notes.md",
        "<think>a</think>",
        '{"a":1}to=functions.b',
    ],
)
def test_nothing_half_seen_is_released(junk):
    chain = spoken_chain()
    assert "".join(map(chain.feed, f"Okay {junk}")) == "Okay"


@pytest.mark.parametrize(
    ("text", "most_held"),
    [
        ("Well the garden looks lovely today and nobody wants to leave it before the evening comes. ", 20),
        ("今天天气很好我们去公园散步吧你想几点出发" * 3, 0),
        ("วันนี้อากาศดีมากไปเดินเล่นกันไหม" * 3, 0),
    ],
)
def test_little_is_held(text, most_held):
    chain, released = spoken_chain(), 0
    for fed, character in enumerate(text, 1):
        released += len(chain.feed(character))
        assert fed - released <= most_held


@pytest.mark.parametrize(
    "text", ["Sure,", "That works!", "Does it?", "No,", "I think so,", "One thing:", "好的。", "¡Sí!"]
)
def test_a_clause_leaves_with_its_punctuation(text):
    assert spoken_chain().feed(text) == text


@pytest.mark.parametrize("text", ["It is a well-known ", "We don't ", "Use the voice ", "Note: tea and ", "Note: I "])
def test_a_finished_word_that_no_rule_waits_on_leaves_at_once(text):
    chain = spoken_chain()
    assert "".join(map(chain.feed, chunks(text, 4))) == text.rstrip()


@pytest.mark.parametrize(
    ("head", "unit"),
    [
        ("", "a [b *c `d <e (f "),
        ("```\n", "x = 1\n"),
        ("<think>", "hm "),
        ("", "abcdefgh"),
        ("https://a.co/", "b"),
        ("", " "),
    ],
)
def test_memory_is_bounded(head, unit):
    chain = spoken_chain()
    chain.feed(head + unit * (60_000 // len(unit)))
    holders = [chain, chain._pipeline, chain._pipeline.last, *chain._pipeline._scanners]
    buffers = [value for holder in holders for value in vars(holder).values() if isinstance(value, str | deque | list)]
    assert max(map(len, buffers)) <= REMEMBERED_EDITS


def test_the_words_remembered_between_replies_are_bounded(monkeypatch):
    monkeypatch.setattr(waker, "REMEMBERED_TEXTS", 50)
    chain = spoken_chain()
    run(chain, [f"item{number} " for number in range(200)])
    assert len(chain._pipeline._woken) <= 50


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("5%", "es", "cinco por ciento"),
        ("5%", "es-MX", "cinco por ciento"),
        ("5%", "fr", "cinq pour cent"),
        ("5%", "it", "5%"),
        ("It went up by 5%", "es", "It went up by five percent"),
        ("It is 5%. Pero el otro es del 6%.", "en", "It is five percent. Pero el otro es del seis por ciento."),
        ("Los Angeles: 5%", "en", "Los Angeles: five percent"),
        ("Її сума є: 2a + 2 = 5%", "en", "Її сума є: 2a + 2 = 5%"),
        (r"Il risultato è $\alpha \leq 2$", "it", "Il risultato è α ≤ 2"),
    ],
)
def test_added_words_follow_the_language(text, language, expected):
    assert say(text, language=language) == expected
