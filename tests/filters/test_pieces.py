"""The segmenter, and the script that joins it to the spoken chain."""

import pytest

from filters import Options, Piece, Script, Segmenter
from filters.segmenter import MAX_PIECE_CHARS
from tests.filters.support import chunks, collect, pieces


@pytest.mark.parametrize(
    "marked",
    [
        "Sure,| that works, I think.| Then, later, we rest.",
        "First, open the lid.| Done.",
        "We walked along the river for an hour| and then we had lunch.| We sat by the water for a while and ate.",
        "The whole trip will take us between four and five hours.",
        "Prof. Ada K. Wong paid 1,250.75 at 9 a.m. on Elm St. near us.| She left the U.K.| Then it rained.",
        'She asked "why not?" and left.| "Fine."| He stayed (for a day or two.) there.',
        "Really?!| Yes... maybe.| No.",
        "La Sra. Ruiz llegó ayer,| cansada.| ¿Vienes?| ¡Claro!",
        "今天天气很好，|我们走吧。|你来吗？|「好。」|走！",
        "यह ठीक है।| चलो चलें।",
        "[happily] Hello there.| [laughs softly] Go on.",
        "A heading|\nA line that is\nwrapped.|\n\nII. Next part",
        "1) Mix it| 2) Bake it",
        "Mix it| 2) Bake it (in tray 2) Monday.",
        "Of course,| it is.",
        "Pick one.|\nA. The cat.|\nB. The dog.",
        "Listen.| I stopped to eat.|（食べるために止まった）",
        "Of these, two are.",
        "Due March fourth, twenty twenty-seven,| at noon.",
        "It is the quantity a plus b, over 2.",
        "At 7 a.m. I woke.| By 9 a.m. Dr. Lee came.| We ate at 1 p.m.| Mrs. Lee paid.| Ask Lt. Col. Ray.",
        "Listen.| She wrote “we went on. . . .”| Then nothing.",
    ],
)
@pytest.mark.parametrize("size", [1, 4, 500])
def test_cuts(marked, size):
    expected = [piece.strip() for piece in marked.split("|")]
    assert collect(Segmenter(), chunks(marked.replace("|", ""), size)) == expected


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        (
            "en",
            "It is the No. 1 song.| Try Super Mario Bros. Wonder today.| It was two years ago.| He is the no. 1 pick.",
        ),
        ("en", "No.| 7 is prime.| J. A. Smith of Acme Mfg. said so.| Hmm.| Ask the Gov. General.| Fine."),
        ("en", "We met at the corner of Elm St. near the old mill."),
        ("en", "You can write to ada dot lee at example dot com."),
        ("en", "We saw Jeopardy! last night.| I love Kahoot!| It is fun!| really fun."),
        ("en", "The name of it is: Rex."),
        ("en", 'Sure.| In German:| "Wo ist der Bahnhof?"| In Russian:| Где вокзал?| Note: it is far.'),
        ("en", "Wir treffen uns am 3. Oktober.| Es kommen ca. zwanzig Leute."),
        ("de", "Na klar,| das geht.| Es sind ca. zwanzig da, z. B. Anna aus Köln.| Die Antwort ist 42.| Danach Pause."),
        ("de", "Am 3. Oktober ist frei.| Der 1. FC Köln spielt in der Hauptstr. 5 gegen Dr. Müller usw.| Das war es."),
        ("de", "Gut.| Er rief „Komm her!“| Dann ging er.| „Ja?“, fragte sie.| Ludwig XIV. war König.| »Nein!«| Gut."),
        ("de", "„Faust“ ist gut,| finde ich.| Auf diese Art.| Kinder mögen das."),
        ("fr", "Bonjour !| M. Dupont et M. Le Gall arrivent.| Ça va ?| Il a crié « Viens ! »| Puis rien."),
        ("fr", "Bien sûr,| voici.| « Vraiment ? » demanda-t-elle.| Voir p. ex. la fig. 5, etc.| C'est tout."),
        ("pt", "Claro,| o Sr. Silva mora na Av. Paulista.| São aprox. vinte pessoas, etc.| Tenho dez.| Maria não."),
        ("ru", "Конечно,| он приедет в 5 ч. утра, т. е. рано.| А. С. Пушкин жил на ул. Арбат и т. д.| Дом цел."),
        ("ru", "Да.| Это около пяти тыс. человек.| Я помогу им.| Они рады.| Так было в прошлом г.| Потом нет."),
        ("ja", "はい、|そうです。|「こんにちは。」と言いました。|「またね。」|Mario Bros. Wonderです！|次です。"),
        ("fr", "Oui.| Monte-le au palr. 4 ou au niv. 13 en mode diffic. max.| Bon jeu."),
        ("es", "Sí.| Son 252 At. Esp. / 4 PS y 3 ram. de perejil.| Tira 20 vs. CA 13."),
        ("ru", "Да.| Возьми 2 горст. риса.| 1700–1721 гг. — война."),
        ("de", "Gut.| Grab auf Level 59.| Eisen gibt es im 2. Stollen."),
        ("ja", "はい。|それは……。|次です。"),
        ("en", "It ran from July 28, 1914 to the end."),
        ("en", "On March 3,| we left."),
        ("en", "Red, green, blue and white are best,| I think."),
        ("en", "We could all fly out to Paris or Rome| in May."),
        ("en", "The count has to be less than or equal to ten."),
        ("en", "Say this:| ¿Dónde está el baño?"),
        ("es", "Tarda dos horas y, con suerte,| sale barato."),
        ("de", "Wenn du dieses, jenes oder welches sagen kannst,| passt es."),
        ("pt", "Bata 3 cenouras, 3 ovos e óleo,| depois asse."),
        ("da", "Vi ses den 3. oktober kl. otte.| Det er fint."),
        ("ko", "네.| 알겠습니다.| 감사합니다."),
        ("ur", "آج موسم اچھا ہے۔| آپ کیسے ہیں؟| ٹھیک۔"),
        ("hy", "Բարև ձեզ։| Ինչպես եք։| Լավ։"),
        ("my", "မင်္ဂလာပါ။| နေကောင်းလား။| ကောင်းပါတယ်။"),
        ("am", "ሰላም ነው።| እንዴት ነህ፧| ደህና።"),
    ],
)
@pytest.mark.parametrize("size", [1, 500])
def test_a_script_cuts_as_the_language_does(language, marked, size):
    cut = pieces(marked.replace("|", ""), size, language=language, disabled=frozenset({"numbers"}))
    assert [piece.text for piece in cut] == [piece.strip() for piece in marked.split("|")]


@pytest.mark.parametrize(
    "marked",
    [
        "Pick one|\na) Mars|\nb) the moon of the planet Earth|\nc) Venus",
        "eggs|\nmilk|\ntwo cups of plain flour|\nbrown sugar|\n3 apples",
        "Shopping list|\r\neggs|\r\nmilk",
        "Yes.| What are you waiting for|\nGo and get it",
        "Yes.| The quick brown fox jumps over the dog and then it\nruns all the way down the long and winding road to\n"
        "London, where it finds a small house by the river,\nand sleeps.",
        "Yes.| We walked very slowly\ntowards the old\nstone bridge.",
        "Ja.| Wir sind am Abend noch lange durch die\nStadt gelaufen.",
    ],
)
@pytest.mark.parametrize("size", [1, 500])
def test_bare_lines_part_and_wrapped_prose_does_not(marked, size):
    expected = [piece.strip() for piece in marked.split("|")]
    assert collect(Segmenter(), chunks(marked.replace("|", ""), size)) == expected


@pytest.mark.parametrize("text", ["... !! ", "[laughs]", "\n\n", "- " * 400])
def test_no_piece_is_without_a_word(text):
    assert collect(Segmenter(), [text]) == []


@pytest.mark.parametrize("unit", ["word ", "a few words, ", "1,234.56 ", "好", "so [laughs softly] "])
def test_a_long_sentence_is_cut_between_its_parts(unit):
    text = "Hi. " + unit * 400 + "end"
    cut = collect(Segmenter(), chunks(text, 4))
    assert max(map(len, cut)) <= MAX_PIECE_CHARS
    assert all(piece.count("[") == piece.count("]") for piece in cut)
    assert (" " if " " in unit else "").join(cut[1:]) == text[4:]


@pytest.mark.parametrize(
    ("tokens", "first"),
    [
        (["Sure", ","], "Sure,"),
        (["Hello", "!"], "Hello!"),
        (["No", ".", " It"], "No."),
        (["Natürlich", ","], "Natürlich,"),
        (["Bien", " sûr", ","], "Bien sûr,"),
        (["Конечно", ","], "Конечно,"),
        (["はい", "、"], "はい、"),
        (["Is", " it", " ready", "?"], "Is it ready?"),
        (["好的", "。"], "好的。"),
        (["It", " is", " done", ".", " The"], "It is done."),
        (
            ["The", " old", " bridge", " was", " shut", " all", " winter", " because", " ice"],
            "The old bridge was shut all winter",
        ),
        (["Of", " course", ","], "Of course,"),
        (["[warmly]", " ¡", "Buenos", " días", ","], "¡Buenos días,"),
        (["It", " costs", " $", "5", ".", " That"], "It costs five dollars."),
        (["It", " opened", " in", " ", "188", "9", ",", " when"], "It opened in 1889,"),
        (["In", " the", " U", ".S", ".", " We", " have"], "In the U.S."),
    ],
)
def test_the_first_piece_leaves_as_early_as_is_safe(tokens, first):
    script = Script()
    assert [[piece.text for piece in script.feed(token)] for token in tokens] == [[]] * (len(tokens) - 1) + [[first]]


@pytest.mark.parametrize("head", ["It opened in 1889,", "a) Mix it b"])
@pytest.mark.parametrize("rest", ["5 more", "🎉,5 more", "🎉,🎉５ more", "🎉! More", "🎉. More", "🎉"])
def test_an_early_cut_is_the_one_that_the_whole_text_gives(head, rest):
    text = f"{head} {rest}"
    assert pieces(text, size=1) == pieces(text, size=100)


@pytest.mark.parametrize("cutter", [Script, Segmenter])
@pytest.mark.parametrize("size", [1, 4, 500])
@pytest.mark.parametrize(
    "sentence",
    [
        "Two is here.",
        "Is it here?",
        "It is here!",
        "Really?!",
        "¿Vienes hoy?",
        "It is **here.**",
        "So am I!",
        "Oh no.",
        "Ça va ?",
    ],
)
def test_a_later_sentence_leaves_at_its_space(cutter, size, sentence):
    stream = cutter()
    text = f"Sure. {sentence if cutter is Script else sentence.replace('*', '')} "
    assert len([piece for part in chunks(text, size) for piece in stream.feed(part)]) == 2


@pytest.mark.parametrize("cutter", [Script, Segmenter])
@pytest.mark.parametrize("unfinished", ["Ask Dr.", "It is in the U.S.", "2.", "Well...", 'She asked "why?"'])
def test_a_sentence_that_may_go_on_waits(cutter, unfinished):
    assert len(cutter().feed(f"Sure. {unfinished} ")) == 1


def test_the_first_piece_does_not_end_on_a_conjunction_and_its_comma():
    script = Script()
    said = script.feed("We went there on Monday and, after that, left.") + script.flush()
    assert said[0].text == "We went there on Monday and, after that,"


def test_only_the_script_cuts_a_long_first_clause_before_a_preposition():
    text = "The old stone bridge was shut for most of the winter."
    assert [piece.text for piece in pieces(text)] == ["The old stone bridge was shut", "for most of the winter."]
    assert collect(Segmenter(), chunks(text, 4)) == [text]


def test_a_piece_carries_its_cues_emphasis_and_language():
    raw = "[warmly] Hello!! It is **very good. So** good [laughs] *really*. Pero eso no es lo que yo quiero."
    assert pieces(raw) == [
        Piece("Hello!", "en", ("warmly",), (), raw.index("!") + 1, True),
        Piece("It is very good.", "en", (), ((6, 16),), raw.index(" So"), True),
        Piece("So good", "en", (), ((0, 2),), raw.index(" [laughs"), False),
        Piece("really.", "en", ("laughs",), ((0, 6),), raw.index(" Pero"), True),
        Piece("Pero eso no es lo que yo quiero.", "es", (), (), len(raw), True),
    ]


def test_reach_points_past_what_the_piece_came_from():
    parts = ["<think>hm</think>It costs $5 at https://a.com/b.", " Run `ls`.", "\n```\nls\n```\nThen 🎉 rest.", " 🎉"]
    raw = "".join(parts)
    assert [raw[: piece.reach] for piece in pieces(raw)] == ["".join(parts[:count]) for count in (1, 2, 3)]


def test_reach_stays_exact_in_a_long_reply():
    sentence = "It is **$5** now. "
    assert [piece.reach for piece in pieces(sentence * 1500, size=5000)] == [
        len(sentence) * count - 1 for count in range(1, 1501)
    ]


def test_a_tool_call_releases_the_pending_words():
    script = Script()
    assert script.feed("Let me check") == []
    assert [piece.text for piece in script.tool_boundary()] == ["Let me check"]
    assert [(piece.text, piece.reach) for piece in script.feed("Yes,")] == [("Yes,", 16)]


@pytest.mark.parametrize(
    ("language", "raw", "voices"),
    [
        ("ja", "例を見てね。\nFinish it by Friday.（金曜までに終えて）", ["ja", "en", "ja"]),
        ("ru", "Вот пример.\nI have been waiting for you (я тебя ждал)", ["ru", "en", "ru"]),
        ("ru", "Вот пример.\nShe is at home — она дома", ["ru", "en", "ru"]),
        ("ru", "Поставь Visual Studio Code (он бесплатный).", ["ru"]),
        ("fr", "Retiens ça.\n- **for** → *I've lived here for two years.*\nC'est tout.", ["fr", "fr", "en", "fr"]),
        ("ru", "Вот пример. Здесь *I have lost my keys* значит пропажу.", ["ru", "ru", "en", "ru"]),
        ("en", 'Sure. Say "Je voudrais un café, s\'il vous plaît" to him.', ["en", "en", "fr", "en"]),
        ("en", "Sure.\n- *Ich habe einen Hund.* (I have a dog.)", ["en", "de", "en"]),
        (
            "es",
            "Es fácil. Otro: She doesn't like coffee. Ahora dime una frase con el mismo verbo.",
            ["es", "es", "en", "es"],
        ),
        ("ja", "簡単です。「Could you tell me the way?」と言えば丁寧です。", ["ja", "en", "ja"]),
        ("es", "Es fácil.\n- *I have lived here for years* → Vivo aquí desde hace años.", ["es", "en", "es"]),
        ("es", "Es fácil.\n- Fish and chips: es lo típico.", ["es", "es"]),
        ("ja", "I'll lend you my bike.\nlendは lend, lent, lent と変化します。", ["en", "ja"]),
        ("en", "Sure. Write it like this: (Nguyen et al., 2021).", ["en", "en"]),
        ("fr", "C'est simple. J'ai adoré *Gone with the Wind* cette année.", ["fr", "fr"]),
        ("ru", "Всё просто. Набери: `git add all of it` и жди.", ["ru", "ru", "ru"]),
        ("en", "Right. It has a certain *je ne sais quoi* about it.", ["en", "en"]),
        ("en", "*El amor en los tiempos del cólera* is good.", ["en"]),
    ],
)
def test_a_translation_goes_to_a_voice_that_can_read_it(language, raw, voices):
    assert [piece.language for piece in pieces(raw, language=language)] == voices


@pytest.mark.parametrize(
    ("language", "written", "first"),
    [
        ("en", "Technically,", "Technically,"),
        ("es", "Por ejemplo,", "Por ejemplo,"),
        ("en", "With those three cards,", "With those three cards,"),
        ("en", "With those 3 cards, you have a", "With those 3 cards,"),
        ("en", "Take 2 eggs, the flour", None),
        ("en", "Eggs, milk", None),
        ("en", "Cats sleep a lot because they", "Cats sleep a lot"),
        ("en", "The old bridge is closed for repairs", "The old bridge is closed"),
        ("en", "The bridge is closed for repairs", None),
        ("en", "We begin by noting that in a", None),
        ("en", "I like both salt and pepper", None),
    ],
)
def test_the_first_piece_waits_for_no_more_than_it_needs(language, written, first):
    script = Script(Options(language=language, languages=(language,)))
    assert [piece.text for piece in script.feed(written)] == ([first] if first else [])
