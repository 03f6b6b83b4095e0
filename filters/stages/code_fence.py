"""Fenced blocks are left to the caption. Inline code keeps its words, marked so that later stages know it for code."""

from filters.code import CodeAware
from filters.marks import CODE_OFF, CODE_ON, GAP


class CodeFenceFilter(CodeAware):
    name = "code_fence"
    summary = "Drops fenced code blocks, and keeps the words of inline code"
    keeps_fences = False

    def inline_code(self, whole: str, code: str) -> str:
        return CODE_ON + code.strip() + CODE_OFF

    def fence_opened(self, fence: str) -> str:
        self.report.withheld.add("code")
        return GAP

    def fence_closed(self, fence: str) -> str:
        return ""

    def pause(self, text: str) -> str:
        """A block that is open when the model calls a tool is still open when it goes on."""
        return self.push(text)

    def finish(self, text: str) -> str:
        return super().pause(text)
