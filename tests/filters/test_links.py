"""What takes the place of a link, a file or a block, where that depends on more than the text."""

import pytest

from filters import Options, spoken_chain
from filters.address_names import site_name
from filters.languages import codes, section
from filters.link_words import link_words
from tests.filters.support import chunks, pieces, run, say

SHELL = "\n```sh\nmake\n```\n"
PYTHON = "\n```python\nx = 1\n```\n"
TABLE = "\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n"


def heard(text, size, **options):
    return " ".join(piece.text for piece in pieces(text, size, has_chat=True, **options))


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", f"To install it, run:{SHELL}Then rest.", "To install it, run the command in the chat. Then rest."),
        ("en", f"Open it and add:\n{PYTHON}", "Open it and add the code from the chat."),
        ("en", f"Here's a script you can run:{PYTHON}", "Here's a script you can run: the code in the chat."),
        ("en", f"**Try this:**{SHELL}{SHELL}Done.", "Try this: it's in the chat. Done."),
        ("en", "Run ```make all``` first.", "Run the command in the chat first."),
        ("en", "Just run: ```make```. Then rest.", "Just run: the command in the chat. Then rest."),
        ("en", "Run this: ```make``` and wait.", "Run this: and wait."),
        ("en", f"It prints one.{PYTHON}Done.", "It prints one. Done."),
        ("en", "You can use: eggs, milk.", "You can use: eggs, milk."),
        ("en", f"They differ like so:{TABLE}Pick one.", "They differ like so: it's in the chat. Pick one."),
        ("en", "Here is the map:\n![image](https://a.com/b.png)\nGo.", "Here is the map: it's in the chat. Go."),
        ("en", f"I compared them.{TABLE}Pick one.", "I compared them. There's a table in the chat. Pick one."),
        ("en", "The link is https://a.com/b if you want it.", "The link is in the chat if you want it."),
        ("en", "The link is https://a.com if you want it.", "The link is on a.com if you want it."),
        ("pt", "O link é https://a.com/b, viu?", "O link é o que está no chat, viu?"),
        ("fr", f"Tape ceci dans le chat :{SHELL}", "Tape ceci dans le chat : c'est écrit dans mon message."),
        ("es", f"Para instalarlo, ejecuta:{SHELL}", "Para instalarlo, ejecuta el comando del chat."),
        ("de", f"Zum Installieren führe aus:{SHELL}", "Zum Installieren führe aus, was im Chat steht."),
        ("de", f"Führe diesen Befehl aus:{SHELL}", "Führe diesen Befehl aus: das steht im Chat."),
        ("de", f"Installiere es mit:{SHELL}", "Installiere es mit dem Befehl aus dem Chat."),
        ("fr", f"Pour l'installer, lance :{SHELL}", "Pour l'installer, lance la commande qui est dans le chat."),
        ("pt", f"Para instalar, rode:{SHELL}", "Para instalar, rode o comando que está no chat."),
        ("ru", f"Чтобы установить, выполни:{SHELL}", "Чтобы установить, выполни команду из чата."),
        ("ja", f"次を実行してください：{SHELL}", "次を実行してください： 内容はチャットを見てください。"),
        ("it", f"Per installarlo, esegui:{SHELL}Fatto.", "Per installarlo, esegui: Fatto."),
    ],
)
def test_a_sentence_that_leads_into_a_block_is_finished(language, text, expected):
    assert {heard(text, size, language=language) for size in (1, 5, 500)} == {expected}


@pytest.mark.parametrize(
    ("text", "has_chat", "points"),
    [(f"Run:{SHELL}", True, True), (f"Run:{SHELL}", False, False), (f"It works.{SHELL}", True, False)],
)
def test_the_report_says_whether_the_words_point_to_the_chat(text, has_chat, points):
    chain = spoken_chain(Options(has_chat=has_chat))
    assert ("chat" in run(chain, [text])) == chain.report.points_to_chat == points


def test_a_table_that_will_be_read_is_not_said_to_be_elsewhere():
    assert "chat" not in say(f"They differ like so:{TABLE}", has_chat=True, disabled=frozenset({"markdown"}))


@pytest.mark.parametrize(
    ("text", "is_withheld"),
    [
        ("Open config.yaml now.", False),
        ("Open src/config.yaml now.", True),
        ("It is in config.yaml now.", True),
        ("Delete IMG_20240101.jpg now.", True),
        ("It works (see notes.md).", True),
        ("Visit https://youtu.be/a now.", True),
        ("![Image](cave.png)", True),
        ("[Image]", False),
    ],
)
def test_whatever_is_not_said_in_full_is_reported(text, is_withheld):
    chain = spoken_chain()
    run(chain, chunks(text, 3))
    assert chain.report.withheld == ({"link"} if is_withheld else set())


@pytest.mark.parametrize("link", ["https://youtu.be/a", "https://example.com/a", "http://localhost:3000"])
def test_a_claim_about_a_link_is_found_whatever_is_said_for_the_link(link):
    assert say(f"Lo siento, no puedo abrir {link} ahora. Vale.") == "Vale."


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("https://youtube.com.evil.example/a", "com.evil.example"),
        ("https://notyoutube.com/a", "notyoutube.com"),
        ("https://youtube.com:secret@evil.example/a", "evil.example"),
        ("https://evil.example/@youtube.com", "evil.example"),
        ("https://M.YouTube.com/a", "YouTube"),
        ("https://xn--mnchen-3ya.de/a", "münchen.de"),
        ("https://xn--.de/a", "xn--.de"),
        ("http://[::1]/a", ""),
    ],
)
def test_a_site_is_named_after_its_real_host(address, name):
    assert site_name(address).name == name


@pytest.mark.parametrize("code", [code for code in codes() if section(code, "links")])
def test_a_languages_templates_take_the_name(code):
    words = link_words(code)
    templates = filter(None, (words.port, words.another_page, words.on_site))
    assert all("NAME" in template.format(name="NAME", number=2) for template in templates)


@pytest.mark.parametrize("path", ["~/_", "~/{}", "ab\\__", "ab\\__\\__"])
def test_a_path_with_no_name_in_it_leaves_the_reply_standing(path):
    assert say(f"Open {path} first. Then rest.").endswith("first. Then rest.")
