"""The two chains. To add a stage, write its file and put it in one of these lists."""

import re
import string
from collections.abc import Sequence
from typing import Literal

from filters.controls import Controls
from filters.marks import render
from filters.options import Options, Report
from filters.pipeline import Pipeline
from filters.spacing import Spacing
from filters.stage import Stage
from filters.stages.audio_tag import AudioTagFilter
from filters.stages.citation import CitationFilter
from filters.stages.code_fence import CodeFenceFilter
from filters.stages.emoji import EmojiFilter
from filters.stages.forbidden_phrase import ForbiddenPhraseFilter
from filters.stages.glossary import GlossaryFilter
from filters.stages.head_tag import HeadTagFilter
from filters.stages.markdown import MarkdownFilter
from filters.stages.math import MathFilter
from filters.stages.numbers import NumbersFilter
from filters.stages.reasoning import ReasoningFilter
from filters.stages.shorthand import ShorthandFilter
from filters.stages.tool_leak import ToolCallLeakFilter
from filters.stages.url import UrlFilter
from filters.text import LETTERS

SPOKEN_STAGES: Sequence[type[Stage]] = (
    ReasoningFilter,
    ToolCallLeakFilter,
    CodeFenceFilter,
    MathFilter,  # before anything that reads brackets, slashes or underscores
    CitationFilter,
    UrlFilter,
    EmojiFilter,  # before faces lose their underscores
    MarkdownFilter,
    AudioTagFilter,
    ForbiddenPhraseFilter,
    GlossaryFilter,  # before the stages whose reading a server may want to overrule
    ShorthandFilter,
    NumbersFilter,
)
WRITTEN_STAGES: Sequence[type[Stage]] = (
    ReasoningFilter,
    CitationFilter,
    ToolCallLeakFilter,
    AudioTagFilter,
    HeadTagFilter,
)

# What a chunk can end with in the middle of a word, a marker counting as part of its word.
_ASCII_WORD = string.ascii_letters + string.digits + "'-_*`#$("
_LAST_WORD = re.compile(f"[{re.escape(_ASCII_WORD)}{LETTERS}’]*\\Z")
_LONGEST_WORD = 24


class Chain:
    """The stages of one reply. They are handed whole words, which lets most words skip most stages."""

    def __init__(self, options: Options, *, for_text: bool) -> None:
        self.report = Report()
        self._stages = _build(options, for_text, self.report)
        self._pipeline = Pipeline(self._stages)
        self._word = ""

    def feed(self, chunk: str) -> str:
        """Take the next chunk of the reply, and return the text that is now safe to release."""
        text = self.push(chunk)
        return text and render(text)

    def tool_boundary(self, *, web_access: bool | None = None) -> str:
        """The model paused to call a tool. `web_access`, if given, applies to what it writes next."""
        return render(self.drain(is_over=False, web_access=web_access))

    def flush(self) -> str:
        """The reply is over."""
        return render(self.drain(is_over=True))

    def push(self, chunk: str) -> str:
        """`feed`, with the marks left in."""
        text = self._word + chunk
        ready = text.rstrip(_ASCII_WORD)
        if not ready and len(text) <= _LONGEST_WORD:
            self._word = text
            return ""
        if not ready[-1:].isascii():
            ready = ready[:-_LONGEST_WORD] + _LAST_WORD.sub("", ready[-_LONGEST_WORD:])
        if len(text) - len(ready) > _LONGEST_WORD:
            ready = text
        self._word = text[len(ready) :]
        return self._pipeline.push(ready) if ready else ""

    def hurry(self) -> str:
        """After `push`: show the unfinished word to a stage that is waiting. It costs CPU, and can save a token."""
        if not self._pipeline.is_waiting:
            return ""
        word, self._word = self._word, ""
        return self._pipeline.push(word)

    @property
    def holds_space(self) -> bool:
        """Whether a space follows the output so far, so that its last word or number is whole."""
        return self._pipeline.last.holds_space

    def drain(self, *, is_over: bool, web_access: bool | None = None) -> str:
        """`flush` or `tool_boundary`, with the marks left in."""
        word, self._word = self._word, ""
        released = self._pipeline.drain(word, is_over=is_over)
        if web_access is not None:
            for stage in self._stages:
                stage.web_access = web_access
        return released

    def source(self, position: int) -> int:
        """The offset into the raw reply that a recent offset into the marked output comes from."""
        return self._pipeline.last.source(position)


def _build(options: Options, for_text: bool, report: Report) -> list[Stage]:
    stages = WRITTEN_STAGES if for_text else SPOKEN_STAGES
    return [stage(options, for_text=for_text, report=report) for stage in stages if stage.name not in options.disabled]


def spoken_chain(options: Options | None = None) -> Chain:
    """For one reply: what a voice can say."""
    return Chain(options or Options(), for_text=False)


def written_chain(options: Options | None = None) -> Chain:
    """For one reply: what a caption, `/ask` or the terminal shows."""
    return Chain(options or Options(), for_text=True)


def trace(text: str, options: Options, chain: Literal["spoken", "written"]) -> list[tuple[str, str]]:
    """Each enabled stage's name, with the whole text as it stands after that stage."""
    steps = []
    text = Controls().finish(text)
    for stage in _build(options, chain == "written", Report()):
        text = stage.finish(text)
        steps.append((stage.name, render(Spacing().finish(text))))
    return steps
