import asyncio
from types import SimpleNamespace

import pytest

from bot.calls.heads_up import ARRIVAL_S, HeadsUp
from bot.phrases import line
from tests.virtual_time import now, on_virtual_time


@pytest.mark.parametrize("language", ["en", "pl"])
@on_virtual_time
async def test_each_person_is_told_aloud_once_and_again_when_more_is_kept(language):
    said, posted = [], []
    call = SimpleNamespace(
        channel=SimpleNamespace(id=1),
        cards=SimpleNamespace(settled=False),
        roster=SimpleNamespace(people={1: SimpleNamespace(name="Ana")}),
        room=SimpleNamespace(keeping={"room": True}, card_lines=lambda _: ["Kept."]),
        session=SimpleNamespace(announce=lambda *_: None),
        languages=lambda *_: [language],
        recital=lambda _: SimpleNamespace(say_all=lambda pieces: said.append(pieces[0].text)),
    )
    heads_up = HeadsUp(call, posted.append)

    async def news():
        said.clear()
        heads_up.update()
        await asyncio.sleep(ARRIVAL_S + 1)
        return said

    assert await news() == []
    call.cards.settled = True
    assert await news() == ["Heads up: from now on I'm keeping the last few minutes of talk in mind."]
    call.cards.settled, call.room.keeping = False, {"captions": "here", "notes": 1}
    assert await news() == [
        "Heads up: from now on I'm captioning everyone in the chat and taking notes of what everyone says."
    ]
    call.room.keeping = {"captions": "elsewhere"}
    assert await news() == ["Heads up: from now on I'm captioning everyone in the chat."]
    call.room.keeping = {"captions": "elsewhere", "notes": 2}
    assert len(await news()) == 1
    call.room.keeping = {"notes": 2}
    assert await news() == []
    arrived_s = now()
    call.roster.people |= {2: SimpleNamespace(name="B_en"), 3: SimpleNamespace(name="Cy")}
    assert await news() == ["For those who just joined: I'm taking notes of what everyone says."]
    assert heads_up.had_told(1, arrived_s) and not heads_up.had_told(2, arrived_s) and heads_up.had_told(2, now())
    assert posted[-1].startswith("B\\_en, Cy, you should know:\nKept.\n")
    assert await news() == []


@on_virtual_time
async def test_each_person_is_told_in_their_own_language_or_else_the_servers():
    own = {1: ["fr"], 2: ["pl"], 3: ["de"], 4: ["ru"], 5: ["ja"], 6: ["es"]}
    said, posted = [], []
    call = SimpleNamespace(
        channel=SimpleNamespace(id=1),
        cards=SimpleNamespace(settled=True),
        roster=SimpleNamespace(people={user_id: SimpleNamespace(name="Ana") for user_id in range(1, 6)}),
        room=SimpleNamespace(keeping={"room": True}, card_lines=lambda _: []),
        session=SimpleNamespace(announce=lambda *_: None),
        languages=lambda user_id=0: own.get(user_id, ["de"]),
        recital=lambda _: SimpleNamespace(say_all=lambda pieces: said.append([piece.language for piece in pieces])),
    )
    heads_up = HeadsUp(call, posted.append)
    heads_up.update()
    assert posted == [line("keeping.way_out", code) for code in ("de", "fr", "ru", "ja")]

    call.roster.people[6] = SimpleNamespace(name="Luz")
    heads_up.update()
    await asyncio.sleep(ARRIVAL_S + 1)
    assert posted[4:] == [line("keeping.welcome", "es", names="Luz") + "\n" + line("keeping.way_out", "es")]
    assert said == [["de", "de", "fr", "fr", "ru", "ru"], ["es", "es"]]
