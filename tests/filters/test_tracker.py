import pytest

from filters import detect_language
from tests.filters.support import pieces, say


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
        ("π·h²·Δt, Σₖ", "en", "en"),
        ("Sum aᵢ bᵢ cⱼ xₖ yₖ zⁿ wᵏ twice.", "en", "en"),
        ("Καλημέρα σας", "en", "el"),
        ("Apples, pears, plums, figs, limes, dates, kiwis, melons.", "en", "en"),
        ("Me gusta The Lord of the Rings.", "es", "es"),
        ("我用 Python 写代码。", "zh", "zh"),
    ],
)
def test_detect_language(text, seed, language):
    assert detect_language(text, seed) == language


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Das kostet 5 €.", "de"),
        ("Die Fahrt von Berlin nach München dauert 4 h.", "de"),
        ("Ça coûte 5 €.", "fr"),
        ("Oui, bien sûr !", "fr"),
        ("Tudo bem, obrigado.", "pt"),
        ("Билет стоит 20 €.", "ru"),
        ("料金は500円です。", "ja"),
        ("Il biglietto costa 15 €.", "it"),
        ("El bitllet costa 15 € i el viatge dura 2 h.", "ca"),
        ("O billete custa 15 € e a viaxe dura 2 h.", "gl"),
        ("Het kaartje kost 15 €.", "nl"),
        ("Biletul costă 15 € și durează 2 h.", "ro"),
        ("Квиток коштує 15 €.", "uk"),
        ("Билетът струва 15 €.", "bg"),
        ("آج موسم اچھا ہے۔", "ur"),
        ("ሰላም ነው።", "am"),
    ],
)
def test_a_short_text_is_told_from_its_neighbours(text, language):
    assert detect_language(text, "en") == language


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("bg", "Нов билет за София."),
        ("mr", "आज हवामान छान आहे. तुम्ही कसे आहात?"),
        ("ne", "आज मौसम राम्रो छ।"),
        ("ur", "آپ کا نام کیا"),
        ("no", "Det er en fin dag, og du kan ta toget til Bergen."),
        ("pt", "Espere 2 h antes de nadar."),
        ("gl", "O resultado da semana é igual."),
        ("ms", "Saya tidak ada di sini dan itu untuk anda."),
        ("fo", "Eg eri her, og tú kanst koma til okkara í morgin."),
        ("ja", "東京都庁。"),
        ("sr", "Karta košta pet evra i to je sve."),
    ],
)
def test_the_listeners_language_outranks_a_guess(language, text):
    assert {piece.language for piece in pieces(text, language=language, languages=(language,))} == {language}


@pytest.mark.parametrize(
    ("language", "text", "spoken"),
    [
        ("en", "Sure. Wo ist der Bahnhof? That is all you need.", "en de en"),
        ("en", 'Try this. "¿Dónde está la estación de tren?" Good luck.', "en es en"),
        ("en", 'Fine. Ask "¿Dónde está la estación de tren?" politely.', "en en es en"),
        ("en", "Fine. Hello in Japanese is こんにちは. Nice.", "en en en"),
        ("pt", "Claro. El billete de tren es muy caro y no hay descuento.", "pt es"),
        ("ru", "Вот перевод. Where is the train station? Удачи!", "ru en ru"),
        ("ru", "Да. Minecraft. Или The Last of Us. Call of Duty тоже. Запусти npm install.", "ru ru ru ru ru"),
        ("ru", "Хорошо. Привіт, як справи?", "ru uk"),
        ("ja", "はい。おすすめはThe Last of Usです。Google Chrome。", "ja ja ja"),
        ("ja", "はい。你好吗？", "ja zh"),
        ("de", "Gut. Das Perfekt bildest du immer mit dem Partizip, z. B. I have seen it.", "de de"),
        ("es", "C'est la vie et je suis là! Son veinte por el cuadro.", "fr es"),
        ("de", "Gut. Hör dir „We are the ones who will not go“ an. Toll.", "de de de"),
    ],
)
def test_a_translation_is_followed_and_a_name_or_title_is_not(language, text, spoken):
    assert [piece.language for piece in pieces(text, language=language, languages=(language,))] == spoken.split()


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "Il biglietto costa 15 €."),
        ("es", "El descompte és del 15% per als estudiants."),
        ("fr", "Reducerea este de 15% la toate produsele."),
        ("pt", "A viaxe custa 15 € e hoxe hai un desconto."),
        ("de", "De korting is 15% op alle producten."),
        ("ru", "Знижка 15% на всі товари."),
        ("ru", "Отстъпката е 15% за всички."),
        ("ja", "这个折扣是15%。"),
        ("en", "Lippu maksaa 15 € ja matka kestää 2 h."),
    ],
)
@pytest.mark.parametrize("is_told", [False, True])
def test_a_language_with_no_folder_gets_no_words_of_its_neighbour(language, text, is_told):
    assert say(text, **({"language": language, "languages": (language,)} if is_told else {})) == text


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        ("de", "Der Ork trifft dich! Schaden: 2W6+2 = 9 TP", "gleich"),
        ("de", "Ticket: 5 €", "fünf Euro"),
        ("de", "Critical hit: a + i = 9", "gleich"),
        ("de", "Das war stark von dir. Well played, that was a good game! 5 € Einsatz.", "fünf Euro"),
        ("de", "Auf Englisch heißt das so: I would like to have a coffee. It costs $5.", "five dollars"),
        ("de", "Sure, it costs $5.", "five dollars"),
        ("es", "En inglés se dice así: How much is it? Son 5 €.", "cinco euros"),
        ("es", "Oui, mon ami, c'est la vie! Son 20 € por el cuadro.", "veinte euros"),
        ("pt", "O tempo não muda. Mala de 10 kg, 25 cm.", "vinte e cinco centímetros"),
        ("ru", "Всыпьте 250 г крупы, томите 5 мин.", "пять минут"),
        ("ja", "英語ではこう言います。I would like a coffee. 5%です。", "5パーセント"),
    ],
)
def test_only_a_foreign_sentence_gets_foreign_words(language, text, said):
    assert said in say(text, language=language, languages=(language, "en"))


@pytest.mark.parametrize(
    ("text", "said"),
    [("Reposar 40 min. Luego déjalo.", "cuarenta minutos"), ("Agrega 2 cdas. de aceite.", "dos cucharadas")],
)
def test_a_reply_that_has_shown_no_language_is_read_further(text, said):
    assert said in say(text)


def test_a_face_does_not_change_the_voice():
    assert detect_language("頑張って！٩( 'ω' )و", "ja") == "ja"
