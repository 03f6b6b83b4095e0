"""How slowly, and how much, a stream of tokens may write. A slow writer keeps ahead, and one that drips does not."""

BYTES_PER_TOKEN = 4
# Well above real text, so that it stops only a model that ignores its limit.
CHARS_PER_TOKEN_CAP = 8
SECONDS_PER_TOKEN = 1.0


class Pace:
    """The writer may fall `slack_s` behind one token a second. Writing faster saves up no more than that."""

    def __init__(self, slack_s: float) -> None:
        self.left_s = self._slack_s = slack_s

    def waited(self, seconds: float) -> None:
        self.left_s -= seconds

    def wrote(self, size: int) -> None:
        """Takes the size of one chunk, which is at least a token."""
        self.left_s = min(self._slack_s, self.left_s + max(1, size / BYTES_PER_TOKEN) * SECONDS_PER_TOKEN)
