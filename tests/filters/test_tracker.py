import pytest

from filters import detect_language


@pytest.mark.parametrize(
    ("text", "seed", "language"),
    [
        ("", "es", "es"),
        ("12 345", None, None),
        ("Hola, ¿cómo estás?", "en", "es"),
        ("El tren sale a las ocho de la mañana.", "en", "es"),
        ("What time does the train leave?", "es", "en"),
        ("O trem sai às oito da manhã, não é?", "es", "pt"),
        ("Eu não sei se você pode vir hoje.", "en", "pt"),
        ("Je ne sais pas si le train est parti.", "en", "fr"),
        ("Non so se il treno è già partito per Roma.", "es", "it"),
        ("Ich weiß nicht, ob der Zug schon weg ist.", "en", "de"),
        ("Hyvää päivää, tänään sää näyttää erittäin kauniilta täällä.", "en", None),
        ("Xin chào, tôi là một người bạn của anh ấy.", "es", "vi"),
        ("你好", "en", "zh"),
        ("今日は天気がいいですね。", "zh", "ja"),
        ("Привет, как дела?", "en", "ru"),
        ("안녕하세요", None, "ko"),
        ("Good morning to you", None, "en"),
        ("Café olé!", "en", "en"),
        ("Déjà vu.", "en", "en"),
        ("I had a piña colada in Los Angeles.", "en", "en"),
        ("Hasta la vista!", "en", "en"),
        ("The word for hello is 你好 there.", "en", "en"),
        ("Let π be 3.", "en", "en"),
        ("Apples, pears, plums, figs, limes, dates, kiwis, melons.", "en", "en"),
        ("Me gusta The Lord of the Rings.", "es", "es"),
        ("我用 Python 写代码。", "zh", "zh"),
    ],
)
def test_detect_language(text, seed, language):
    assert detect_language(text, seed) == language
