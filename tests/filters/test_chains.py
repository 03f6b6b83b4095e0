"""What the chains promise beyond their text: order, tool calls, reports and stages used alone."""

import pytest
import regex

import filters
from filters import (
    SPOKEN_STAGES,
    WRITTEN_STAGES,
    AudioTagFilter,
    CodeFenceFilter,
    Opening,
    Options,
    ToolCallLeakFilter,
    UrlFilter,
    code_and_links,
    spoken_chain,
    trace,
    written_chain,
)
from filters.patterns import Pattern, compiled_by
from tests.filters.support import chunks, run, say, show


def test_order_of_stages():
    core = ["tool_leak", "code_fence", "url", "audio_tag", "forbidden_phrase"]
    assert [stage.name for stage in SPOKEN_STAGES if stage.name in core] == core
    assert [stage.name for stage in WRITTEN_STAGES] == ["reasoning", "citation", "tool_leak", "audio_tag", "head_tag"]
    assert all(getattr(filters, stage.__name__) is stage for stage in (*SPOKEN_STAGES, *WRITTEN_STAGES))


def test_stages_work_alone():
    assert run(UrlFilter(), chunks("Look https://a.com/b, now", 3)) == "Look, now"
    assert run(CodeFenceFilter(), chunks("Use `ls` ```\nx\n``` now", 3)) == "Use ls now"
    assert run(AudioTagFilter(), ["[sad] Hi [bored", "ly] you"]) == "[sad] Hi you"
    assert run(AudioTagFilter(keep_valid=False), ["[sad] Hi"]) == "Hi"


def test_tool_leak_alone_delays_nothing_without_a_trigger():
    stage, parts = ToolCallLeakFilter(), ["Hello ", "there, my ol", "d dear ", "pal. "]
    assert [stage.feed(part) for part in parts] == parts


def test_cues_are_performed_but_never_shown():
    text = "[Happily] Hi. [sad, whispers] Bye."
    assert say(text) == "[happily] Hi. [sad][whispers] Bye."
    assert say(text, perform_tags=False) == show(text) == "Hi. Bye."


def test_marks_cannot_be_forged_and_controls_go_with_every_stage_off():
    everything = frozenset(stage.name for stage in SPOKEN_STAGES)
    assert say("a\x86\x01b \x1b]0;title\x07c&#134;\u202e", disabled=everything) == "ab c&#134;"
    assert say("Hi <@1>&#1;", names={1: "An\x86a"}) == "Hi Ana"


def test_a_fence_stays_open_across_a_tool_call():
    spoken, written = spoken_chain(), written_chain()
    turns = ["Here:\n```py\na = 1\n", "b = '<think>'\n```\nDone."]
    assert spoken.feed(turns[0]) + spoken.tool_boundary() + run(spoken, turns[1:]) == "Here:\n\nDone."
    assert written.feed(turns[0]) + written.tool_boundary() + run(written, turns[1:]) == "".join(turns)


def test_a_fence_that_opens_just_before_a_tool_call_stays_open():
    chain = spoken_chain()
    said = chain.feed("Here: ```python") + chain.tool_boundary() + run(chain, [" import ", "this ", "``` Done."])
    assert said == "Here: Done."


@pytest.mark.parametrize("leak", ["", '<tool_call>{"a"', 'to=functions.a {"b":', "<think>hm"])
def test_a_tool_call_releases_words_and_ends_a_leak(leak):
    chain = spoken_chain()
    assert (chain.feed(f"Let me look {leak}") + chain.tool_boundary()).strip() == "Let me look"
    assert run(chain, ["Found it."]) == "Found it."


def test_web_access_can_change_at_a_tool_call():
    claim, chain = "I can't open that link.", spoken_chain()
    assert say(claim, web_access=False) == claim
    assert claim not in chain.feed(claim) + chain.tool_boundary(web_access=False)
    assert run(chain, [claim]) == claim


def test_claims_are_reported_as_spans_of_the_raw_reply():
    claims = ["Sorry, I can't open https://a.com/b.", "**I cannot browse the web.**", "but I can't reach the site"]
    raw = f"<think>hm</think># Hi 🎉\n{claims[0]} It costs $5. {claims[1]} Tea is fine, {claims[2]}, sadly."
    chain = spoken_chain()
    run(chain, chunks(raw, 3))
    assert [raw[start:end] for start, end in chain.report.claims] == claims


@pytest.mark.parametrize(
    ("text", "withheld"),
    [
        ("```\nx\n```", {"code"}),
        ("[a](https://a.com) | b", {"link"}),
        ("| a | b |\n|-|-|\n", {"table"}),
        ("Open `ls` in /etc/hosts", {"link"}),
    ],
)
def test_report_names_what_was_withheld(text, withheld):
    chain = spoken_chain()
    run(chain, [text])
    assert chain.report.withheld == withheld


def test_report_counts_changes():
    chain = spoken_chain()
    run(chain, ["Hi 🎉 you 🎉 lol 12"])
    assert chain.report.fired == {"emoji": 2, "shorthand": 1}


def test_a_link_of_any_length_goes_whole():
    tail = "a1/" * 900
    assert say(f"It is at https://example.com/{tail} now. See [this](https://a.com/{tail}) too.") == (
        "It is at its official site now. See this too."
    )


def test_trace_shows_each_enabled_stage():
    steps = dict(trace("**Hi** 🎉 lol", Options(disabled=frozenset({"url"})), "spoken"))
    assert "url" not in steps
    assert (steps["citation"], steps["emoji"], steps["markdown"]) == ("**Hi** 🎉 lol", "**Hi** lol", "Hi lol")


def test_code_and_links():
    block = "```py\nget('https://in.code/x')\n```"
    written = f"See [a](https://a.com/x), then:\n{block}\nor <https://b.com/y>.\n~~~~sh\nls\n"
    assert code_and_links(written) == ["https://a.com/x", block, "https://b.com/y", "~~~~sh\nls\n~~~~"]
    assert code_and_links(written, written.index("get(")) == code_and_links(written)[1:]
    assert code_and_links(written, len(written)) == []


def test_what_comes_from_a_spoiler_stays_one():
    written = "It is ||at https://a.com/x|| or https://b.com/y, if a || b."
    assert code_and_links(written) == ["||https://a.com/x||", "https://b.com/y"]


@pytest.mark.parametrize("size", [1, 7, 5000])
@pytest.mark.parametrize("ending", ["|| Sad.", ""])
def test_a_spoiler_of_any_length_can_be_kept_from_the_voice(size, ending):
    chain = spoken_chain(Options(long_spoilers=True))
    said = run(chain, chunks("If a || b, read on. ||" + "He dies.\n\n" * 100 + ending, size))
    assert said.split() == ("If a || b, read on. " + ending.strip("|")).split()
    assert chain.report.withheld == {"spoiler"}


@pytest.mark.parametrize("size", [1, 3, 100])
@pytest.mark.parametrize(
    ("before", "claim"),
    [
        ("", "I can't browse the web."),
        ("<think>Hm.</think>[sad] Oh! 😅 Good question. ", "Sorry, I **cannot** open https://a.com/b right now."),
        ("¡Buena pregunta! ", "No puedo acceder a internet."),
        ("Sure, ", "**I don’t have internet access**"),
    ],
)
def test_an_opening_claim_is_found_however_it_is_split(before, claim, size):
    opening = Opening()
    for chunk in chunks(before + claim, size):
        opening.feed(chunk)
        assert opening.clear <= len(before)
    opening.flush()
    assert opening.claim and opening.clear == len(before)


def test_a_compiler_is_asked_only_within_its_block():
    asked = []

    def compiler(source):
        asked.append(source)
        return regex.compile(source)

    with compiled_by(compiler):
        assert Pattern("a . b  # across lines").settle("a\nb", 0, final=True)
    assert Pattern("c").settle("c", 0, final=True)
    assert len(asked) == 1
