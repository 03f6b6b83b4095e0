"""What a call tells its text channel when something goes wrong. The same trouble is not repeated soon."""

import asyncio
import logging
import math
from collections.abc import Callable

from bot.conversation.host import Result
from bot.conversation.turn import MAX_UTTERANCE_S, Outcome
from bot.engines.protocols import EngineError, Fault, FellBack
from bot.link.caption import ChannelCaption
from bot.phrases import explain, phrase

log = logging.getLogger(__name__)

REPEAT_AFTER_S = 120
DROPPED = (Outcome.TOO_LONG, Outcome.STALE, Outcome.BUSY)


class Notices:
    def __init__(self, new_caption: Callable[[], ChannelCaption], language: Callable[[], str]) -> None:
        self._new_caption = new_caption
        self._language = language
        self._clock = asyncio.get_running_loop().time
        self._quiet_until_s: dict[str, float] = {}

    def tell(self, key: str, **values: object) -> None:
        self._post(f"{key} {values.get('name')}", phrase(key, self._language(), **values))

    def unanswered(self, name: str, result: Result) -> None:
        """Speaks up for someone who is waiting for an answer, and for a recogniser that hears nobody."""
        error = result.error
        if result.outcome in DROPPED and result.expected:
            self.tell(f"notice.{result.outcome}", name=name, seconds=MAX_UTTERANCE_S)
        elif isinstance(error, EngineError):
            log.warning("Recognition failed: %s", error)
            if result.expected or error.fault is not Fault.OVERLOADED:
                self.tell("notice.deaf", detail=error)
        elif result.outcome is Outcome.OVER_LIMIT and error:
            quiet_s = REPEAT_AFTER_S if result.expected else math.inf
            self._post(f"limit {name}", f"{name}: {explain(error, self._language())}", quiet_s)
        elif error:
            self.tell("error.unexpected")

    def voice_trouble(self, trouble: Exception | FellBack) -> None:
        language = self._language()
        if isinstance(trouble, FellBack):
            self._post("fallback", phrase("notice.fell_back", language, detail=trouble.cause), math.inf)
        elif isinstance(trouble, EngineError) and trouble.fault is Fault.UNSUPPORTED:
            self._post("no voice", phrase("notice.no_voice", language, detail=trouble), math.inf)
        else:
            self.tell("notice.mute", detail=explain(trouble, language))

    def _post(self, topic: str, text: str, quiet_s: float = REPEAT_AFTER_S) -> None:
        now_s = self._clock()
        self._quiet_until_s = {told: until_s for told, until_s in self._quiet_until_s.items() if until_s > now_s}
        if topic not in self._quiet_until_s:
            self._quiet_until_s[topic] = now_s + quiet_s
            caption = self._new_caption()
            caption.warn(text)
            caption.finish()
