"""The streaming mechanism under every stage: a subclass states rules, and this runs them.

At each place where a rule may start, the rules are tried in the order written. The first whose pattern matches and
whose method returns text replaces the match; a method returns None to decline. While a pattern is undecided,
everything from its start is held. Each decision thus depends only on a bounded stretch of text, which is why
chunking never matters, time is linear and memory is bounded.

A method may look further with `ahead` or `take`. It will be called again if they have to wait, so it changes no
state before calling them.
"""

from collections import deque
from functools import lru_cache

from filters.patterns import Match, Pattern, Undecided
from filters.rules import ANY_CHARACTER, PROSE, Mode, Ready, Rule, mode_of

CONTEXT_CHARS = 200
"""How much of the text so far a rule can look back on."""
REMEMBERED_EDITS = 4096
"""More than fit in everything that later stages and the segmenter can be holding."""
_FORGETS_AT = 3 * CONTEXT_CHARS
_NO_RULES = Mode([])


@lru_cache(maxsize=64)
def _skipping(start: str, closer: str) -> Mode:
    return Mode([Rule(start, Pattern(closer), lambda scanner, _: scanner.leave())], keeps_text=False)


class Scanner:
    """Runs its class's rules over a stream of marked text."""

    def __init__(self) -> None:
        self.prose = self.mode = mode_of(type(self).__mro__, PROSE, True)
        self.upstream: Scanner | None = None
        self.busy = False
        """Whether text with no trigger in it must still be pushed."""
        self.is_retired = False
        self.passed: list[str] = []
        """Text that went around this scanner since its last push, as no rule could start in it."""
        self.written = 0
        # The line break makes the start of a reply look like the start of any other line.
        self._text = self._said = "\n"
        self._cursor = self._end = 1
        self._offset = -1
        self._final = False
        self._untried: tuple[Ready, ...] = ()
        """While text is held: the rule that is waiting, and those after it."""
        self._awaited: frozenset[str] = frozenset()
        self._deadline = 0
        self._edits: deque[tuple[int, int, int, int]] = deque(maxlen=REMEMBERED_EDITS)

    def push(self, text: str, final: bool = False) -> str:
        """Take more text and return what is decided. With `final`, decide everything."""
        waiting = self._untried
        if self.busy and not final:
            # Two shortcuts: nothing here for this mode's rules, and nothing here to end a long wait.
            if not waiting:
                if not self.mode.trigger.search(text):
                    self.passed.append(text)
                    return text if self.mode.keeps_text else ""
            elif self._deadline > len(self._text) + len(text) and self._awaited.isdisjoint(text):
                self._text += text
                return ""
        self._final, at, released = final, self._cursor, len(self._said)
        if self.passed:
            # It joins the context with the next `_advance`, and is neither scanned nor released again.
            passed = "".join(self.passed)
            self.passed.clear()
            text = passed + text
            at += len(passed)
            if self.mode.keeps_text:
                released += len(passed)
        self._text = text = self._text + text
        if waiting:
            self._untried = ()
            at = self._apply_rules(waiting, text, at)
        while not self._untried and (hit := self.mode.trigger.search(text, at)):
            at = self._apply_rules(self.mode.rules_at(hit[0]), text, hit.start())
        if self._untried:
            self.busy = True
        else:
            self.busy, at = self.mode is not self.prose, len(text)
        if at > self._cursor:
            self._advance(at)
        output = self._said[released:]
        if at > _FORGETS_AT:
            self._forget()
        return output

    def catch_up(self) -> None:
        """Take `passed` into the context."""
        if passed := "".join(self.passed):
            self._text += passed
            self._advance(self._cursor + len(passed))
            if self._cursor > _FORGETS_AT:
                self._forget()
        self.passed.clear()

    def pause(self, text: str) -> str:
        """The model stopped, to call a tool or for good: decide everything, and expect a fresh start."""
        output = self.push(text, final=True)
        if not self.mode.keeps_text:
            self.leave()
        self._text += "\n"
        self._said += "\n"
        self._cursor += 1
        self._offset -= 1
        return output

    def finish(self, text: str) -> str:
        """The reply is over."""
        return self.pause(text)

    def source(self, position: int, *, is_start: bool = False) -> int:
        """Where in the raw reply an offset into this scanner's output comes from."""
        for out_start, out_end, in_start, in_end in reversed(self._edits):
            if out_start < position or (is_start and out_start == position):
                position = in_start if is_start and position < out_end else in_end + max(0, position - out_end)
                break
        return self.upstream.source(position, is_start=is_start) if self.upstream else position

    # For rules

    @property
    def before(self) -> str:
        """The end of this scanner's output so far."""
        return self._said[-CONTEXT_CHARS:]

    def ahead(self, pattern: Pattern, at: int | None = None) -> "Match | None":
        """Match at `at`, by default where the rule's match ends, without consuming anything."""
        return pattern.settle(self._text, self._end if at is None else at, self._final)

    def take(self, pattern: Pattern) -> "Match | None":
        """Match where the rule's match ends, and make that part of what the rule replaces."""
        if match := self.ahead(pattern):
            self._end = match.end()
        return match

    def consume(self, end: int) -> None:
        """Make the rule replace everything up to `end`, which `ahead` found."""
        self._end = end

    def next_character(self) -> str:
        """The character after the rule's match; empty at the end of the reply."""
        if self._end == len(self._text) and not self._final:
            raise Undecided(ANY_CHARACTER, self._end)
        return self._text[self._end : self._end + 1]

    def raw_span(self) -> tuple[int, int]:
        """Where in the raw reply the rule's match stands."""
        start, end = self._offset + self._cursor, self._offset + self._end
        if self.upstream:
            return self.upstream.source(start, is_start=True), self.upstream.source(end)
        return start, end

    def append(self, text: str) -> str:
        """Add text that no rule replaced, once the input has ended."""
        self._record(self._cursor, len(text))
        self._emit(text)
        return text

    def enter(self, mode: str, *, keeps_text: bool) -> None:
        self.mode = mode_of(type(self).__mro__, mode, keeps_text)

    def skip_through(self, start: str, closer: str) -> None:
        """Drop everything up to the end of `closer`, however far off."""
        self.mode = _skipping(start, closer)

    def leave(self) -> str:
        """Return to prose. The empty result lets a rule end with `return self.leave()`."""
        self.mode = self.prose
        return ""

    def retire(self) -> None:
        """No rule can change any more of this reply, so the rest goes around this scanner."""
        self.prose = self.mode = _NO_RULES
        self.is_retired = True

    def changed(self) -> None:
        """Called for each change that a rule makes to prose."""

    # The mechanism

    def _apply_rules(self, rules: tuple[Ready, ...], text: str, at: int) -> int:
        """Try the rules at `at`, and return where to go on scanning. One that has to wait is left in `_untried`."""
        for index, (start, pattern, action) in enumerate(rules):
            if not start.match(text, at):
                continue
            try:
                if not (match := pattern.settle(text, at, self._final)):
                    continue
                if at > self._cursor:
                    self._advance(at)
                self._end, is_prose = match.end(), self.mode is self.prose
                if (replacement := action(self, match)) is None:
                    continue
            except Undecided as wait:
                pattern, since = wait.args
                self._awaited, self._deadline = pattern.until, since + pattern.limit if pattern.until else 0
                self._untried = rules[index:]
                return at
            end = self._end
            if replacement != text[at:end]:
                self._record(end, len(replacement))
                if is_prose:
                    self.changed()
            self._emit(replacement)
            self._cursor = end
            return end
        return at + 1

    def _advance(self, to: int) -> None:
        if self.mode.keeps_text:
            self._said += self._text[self._cursor : to]
            self.written += to - self._cursor
        else:
            self._record(to, 0)
        self._cursor = to

    def _emit(self, text: str) -> None:
        self._said += text
        self.written += len(text)

    def _record(self, end: int, length: int) -> None:
        out_start, in_start = self.written, self._offset + self._cursor
        # Removals that touch are one edit, so a dropped block of any length takes one place.
        if not length and self._edits and self._edits[-1][0] == out_start:
            in_start = self._edits.pop()[2]
        self._edits.append((out_start, self.written + length, in_start, self._offset + end))

    def _forget(self) -> None:
        old = self._cursor - CONTEXT_CHARS
        self._text = self._text[old:]
        self._said = self._said[-CONTEXT_CHARS:]
        self._cursor -= old
        self._deadline -= old
        self._offset += old
