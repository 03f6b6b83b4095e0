"""Tells a call, aloud and in its chat, when more of its talk begins to be kept. It tells late arrivals too."""

import asyncio
import math
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from bot.conversation.own_lines import own_piece
from bot.link.escaping import escape
from bot.phrases import has_line, line
from filters import Piece

if TYPE_CHECKING:
    from bot.calls.call import Call

# A newcomer hears nothing until their client has the call's keys, and people tend to arrive together.
ARRIVAL_S = 2.0
MOST_NAMES = 10
# Each takes several seconds to say. Any further language gets the notice in writing.
MOST_SPOKEN_LANGUAGES = 3


class HeadsUp:
    def __init__(self, call: "Call", post: Callable[[str], None]) -> None:
        self._call = call
        self._post = post
        self._announced: frozenset[object] = frozenset()
        self._has_begun = False  # the first card comes first
        self._told_s: dict[int, float] = {}
        self._timer: asyncio.TimerHandle | None = None

    def had_told(self, user_id: int, at_s: float) -> bool:
        return self._told_s.get(user_id, math.inf) <= at_s

    def update(self) -> None:
        call = self._call
        keeping = frozenset((call.channel.id, *kept) for kept in call.room.keeping.items())
        self._has_begun |= call.cards.settled
        if not (self._has_begun and call.roster.people):
            return
        announced, self._announced = self._announced, keeping
        if keeping - announced:
            self._told_s = {user_id: at_s for user_id, at_s in self._told_s.items() if user_id in call.roster.people}
            self._tell("say_begun", call.roster.people.keys())
        elif keeping and call.roster.people.keys() - self._told_s.keys() and self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(ARRIVAL_S, self._tell_newcomers)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _tell_newcomers(self) -> None:
        self._timer, call = None, self._call
        newcomers = [user_id for user_id in call.roster.people if user_id not in self._told_s]
        if newcomers and call.room.keeping:
            self._tell("say_arrived", newcomers, by_name=True)

    def _tell(self, key: str, user_ids: Iterable[int], *, by_name: bool = False) -> None:
        """Each of them is told in their own language."""
        call = self._call
        self._told_s = dict.fromkeys(call.roster.people, asyncio.get_running_loop().time()) | self._told_s
        names: dict[str, list[str]] = {}
        for user_id in user_ids:
            names.setdefault(self._language_for(user_id, key), []).append(escape(call.roster.people[user_id].name))
        commonest_first = sorted(names, key=lambda language: -len(names[language]))
        for language in commonest_first:
            listed = ", ".join(filter(None, names[language][:MOST_NAMES]))
            opening = [line("keeping.welcome", language, names=listed)] if by_name else []
            self._post("\n".join([*opening, *call.room.card_lines(language), line("keeping.way_out", language)]))
        spoken = commonest_first[:MOST_SPOKEN_LANGUAGES]
        recital = call.recital(0)
        recital.say_all([piece for language in spoken for piece in self._pieces(key, language)])
        call.session.announce(0, recital)

    def _language_for(self, user_id: int, key: str) -> str:
        """People must know that they are being recorded, so here English is better than a soft sound."""
        wanted = (*self._call.languages(user_id), *self._call.languages(), "en")
        return next(code for code in wanted if has_line(f"keeping.{key}", code))

    def _pieces(self, key: str, language: str) -> list[Piece]:
        *first, last = (line(f"keeping.say_{name}", language) for name in self._call.room.keeping)
        doing = line("common.and", language, first=", ".join(first), last=last) if first else last
        return [own_piece(f"keeping.{key}", language, doing=doing), own_piece("keeping.say_way_out", language)]
