import pytest

from bot.conversation.addressing import without_call
from bot.conversation.languages import code_for, language_of
from bot.conversation.meaning import Ending, understand
from bot.conversation.words import Command
from bot.engines.protocols import Transcript


def meaning(text, language=None):
    return understand(Transcript(text, language), ("Sayable",), ("Ben",))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(
            ("Sayable", text)
            for text in (
                "Sayable, what time is it?",
                "what time is it sayable",
                "Hey Sayable what's up",
                "Okay, so, Sayable is it raining?",
                "Tell us a joke, Sayable, please.",
                "I give up. Sayable, who wrote it?",
                "One more thing, Sayable, is it far?",
                "Say able, what time is it?",
                "Say a bull, what time is it?",
                "Sable, what time is it?",
                "A sayable. Where is the station?",
                "He's sayable what day is it?",
                "Sayable this is great, do another",
                "Seyabel, ¿qué hora es?",
                "¿Qué hora es, Sayable?",
                "Oye Sayable dime la hora",
                "Sayable, is Paris big?",
                "Sayable is Paris big?",
                "What is that made of, Sayable?",
            )
        ),
        ("[AI] Nova Bot 🎙", "Nova, are you there?"),
        ("JarvisBot", "Jervis, lights."),
        ("Sofía", "Sophia, hello."),
        ("Mr Robot", "What now, Mr. Robot?"),
        ("Max", "Macks, sit."),
        ("Алиса", "Алиса, привет"),
        ("小爱", "小爱今天天气怎么样"),
    ],
)
def test_a_name_at_either_end_calls(name, text):
    assert without_call(text, [name]) is not None


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(
            ("Sayable", text)
            for text in (
                "Stable, I would say.",
                "Put it on the table.",
                "Is that game playable?",
                "Payable on Friday, they said.",
                "Say hello to your mother.",
                "Are you available?",
                "Disable the alarm.",
                "Isabel, come here.",
                "Say a number.",
                "Sample this.",
                "So Bill went home.",
                "Say Bill went home.",
                "She bought a sable.",
                "I think Sayable got that wrong.",
                "Sayable is pretty slow today.",
                "Why don't you ask Sayable?",
                "That word is barely sayable.",
                "",
            )
        ),
        ("Max", "Mix it well."),
        ("Nova", "Never do that."),
        ("Clyde", "Cold, isn't it?"),
        ("Alexa", "Alex, come here."),
        ("🎙", "Hello."),
    ],
)
def test_look_alikes_and_mentions_do_not(name, text):
    assert without_call(text, [name]) is None


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Stop!", Command.STOP),
        ("No, no, stop, stop.", Command.STOP),
        ("Sayable, please stop.", Command.STOP),
        ("Tell me a story. No, stop.", Command.STOP),
        ("¡Cállate!", Command.STOP),
        ("Wait, can you say that again?", Command.AGAIN),
        ("Otra vez, por favor.", Command.AGAIN),
        ("Okay, go on.", Command.GO_ON),
        ("Continúa.", Command.GO_ON),
        ("Slower, please.", Command.SLOWER),
        ("Más despacio, Sayable.", Command.SLOWER),
        ("Thanks, Sayable, leave.", Command.LEAVE),
        ("Vete.", Command.LEAVE),
        ("Where is the bus stop?", None),
        ("When should I leave?", None),
        ("Leave the oven on?", None),
        ("¿Para qué sirve?", None),
        ("Thank you.", None),
        ("No.", None),
        ("Hello again.", None),
        ("Thanks again, Sayable.", None),
        ("Wait...", None),
        ("What is the opposite of loud? Quiet?", None),
    ],
)
def test_commands(text, command):
    assert meaning(text).command is command


@pytest.mark.parametrize(
    ("text", "language", "ending"),
    [
        ("What time is it?", "en", Ending.FINISHED),
        ("What is it for?", "en", Ending.FINISHED),
        ("what time is it", "en", Ending.UNMARKED),
        ("I went to the shop and.", "en", Ending.UNFINISHED),
        ("Can you tell me, um?", "en", Ending.UNFINISHED),
        ("I was thinking...", "en", Ending.UNFINISHED),
        ("Me gusta, pero", "es", Ending.UNFINISHED),
        ("Me gusta, pero.", None, Ending.UNFINISHED),
        ("Sayable.", "en", Ending.UNFINISHED),
        ("Hey Sayable.", "en", Ending.UNFINISHED),
        ("Thank you, Sayable.", "en", Ending.FINISHED),
        ("Solve it for y.", "en", Ending.FINISHED),
    ],
)
def test_endings(text, language, ending):
    assert meaning(text, language).ending is ending


@pytest.mark.parametrize(
    "text", ["", "Mm-hmm.", "Uh-huh", "[coughs]", "(music)", "Hahaha!", "Ajá.", "Ahem.", "♪ ♪", "."]
)
def test_hums_and_noises_hold_no_words(text):
    assert meaning(text).words == ()


@pytest.mark.parametrize("text", ["Yes.", "Thank you.", "No", "Sí", "Me?", "Hi", "42", "Him."])
def test_short_answers_do(text):
    assert meaning(text).words


@pytest.mark.parametrize(
    ("text", "recognised", "previous", "expected"),
    [
        ("Okay, gracias.", "es", "en", "en"),
        ("Quiero saber dónde está la estación.", "es", "en", "es"),
        ("What is the name of that place?", None, "es", "en"),
        ("Hola.", "es", None, "es"),
        ("Madrid", None, "es", "es"),
        ("Madrid", None, None, "en"),
    ],
)
def test_one_short_phrase_does_not_switch_the_language(text, recognised, previous, expected):
    assert language_of(text, recognised=recognised, previous=previous, allowed=("en", "es")) == expected


def test_languages_go_by_code_tag_or_name():
    assert [code_for(name) for name in ("ES", "pt-BR", "inglés", "German", "xx", "")] == [
        *("es", "pt", "en", "de", None, None)
    ]
