"""One reply as the model writes it, rendered twice: into pieces for a voice, and into written text.

Offsets count characters of the raw reply. A false claim that the spoken chain finds is cut from the written text too.
"""

from dataclasses import replace
from itertools import pairwise

from filters import Options, Piece, Script, code_and_links, written_chain

# Small enough that little lies beyond a false claim when it is found, however large the server's chunks are.
STEP_CHARACTERS = 16
SENTENCE_ENDS = tuple(".!?:…。！？")


class Draft:
    def __init__(self, spoken: Options, written: Options) -> None:
        self.written = ""
        self.web_access = spoken.web_access
        self._script = Script(spoken)
        self.report = self._script.report
        self._options = written
        self._chain = written_chain(written)
        self._raw = ""
        self._boundaries: list[int] = []
        self._cuts: list[tuple[int, int]] = []
        self._claims_cut = 0

    @property
    def is_blank(self) -> bool:
        return not self._raw.strip()

    def feed(self, chunk: str, *, until_claim: bool = False) -> list[Piece]:
        pieces: list[Piece] = []
        for start in range(0, len(chunk), STEP_CHARACTERS):
            step = chunk[start : start + STEP_CHARACTERS]
            self._raw += step
            self.written += self._chain.feed(step)
            pieces += self._script.feed(step)
            if until_claim and self.report.claims:
                break
        self._cut_claims()
        return pieces

    def pause(self, *, web_access: bool) -> list[Piece]:
        """The model's stream has ended, and another may follow."""
        self.web_access = web_access
        self._boundaries.append(len(self._raw))
        self.written += self._chain.tool_boundary()
        pieces = self._script.tool_boundary(web_access=web_access)
        self._cut_claims()
        return pieces + (self.feed(" ") if self._raw.endswith(SENTENCE_ENDS) else [])

    def retract_from_claim(self, unsaid: list[Piece]) -> list[Piece]:
        """Withdraws the first false claim and the guesses after it. Returns the pieces that still stand."""
        start, end = self.report.claims[0]
        unsaid = unsaid + self.pause(web_access=self.web_access)
        self._cuts.append((start, len(self._raw)))
        self._rewrite()
        return [replace(piece, reach=min(piece.reach, start)) for piece in unsaid if piece.reach <= end]

    def flush(self) -> list[Piece]:
        pieces = self._script.flush()
        self._cut_claims()
        self.written += self._chain.flush()
        return pieces

    def heard(self, reach: int) -> tuple[str, list[str]]:
        """The written text up to `reach`, and the code and links that lie beyond it."""
        before, whole = (self._render(end, flush=True) for end in (reach, len(self._raw)))
        return before.strip(), code_and_links(whole, len(before))

    def _cut_claims(self) -> None:
        if claims := self.report.claims[self._claims_cut :]:
            self._claims_cut += len(claims)
            self._cuts += claims
            self._rewrite()

    def _rewrite(self) -> None:
        self.written = self._render(len(self._raw), flush=False)

    def _render(self, end: int, *, flush: bool) -> str:
        """Runs a new written chain over the uncut text before `end`. Unless flushed, it becomes the live chain."""
        chain = written_chain(self._options)
        edges = {0, end, *self._boundaries, *(edge for cut in self._cuts for edge in cut)}
        stops = sorted(edge for edge in edges if edge <= end)
        text = ""
        for start, stop in pairwise(stops):
            if not any(cut_start <= start < cut_end for cut_start, cut_end in self._cuts):
                text += chain.feed(self._raw[start:stop])
            if stop in self._boundaries:
                text += chain.tool_boundary()
        if flush:
            return text + chain.flush()
        self._chain = chain
        return text
