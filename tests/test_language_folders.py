"""A language is one folder. The tests start other Pythons, since the folders are found once."""

import json
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from string import ascii_lowercase

import pytest

import filters

ROOT = Path(filters.__file__).parents[1]


def python(folder, source):
    return subprocess.run([sys.executable, "-c", source], cwd=folder, capture_output=True, encoding="utf-8")


def copy_filters(folder):
    """A copy of the filters, which Python finds first when it runs there."""
    shutil.copytree(ROOT / "filters", folder / "filters")
    (folder / "bot").symlink_to(ROOT / "bot")
    return folder


def write_sections(folder, **sections):
    for name, source in {"__init__": "", **sections}.items():
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return copy_filters(tmp_path_factory.mktemp("checkout"))


@pytest.fixture
def add_esperanto(checkout):
    folder = checkout / "filters" / "languages" / "eo"
    folder.mkdir()
    yield partial(write_sections, folder)
    shutil.rmtree(folder)


def test_a_new_folder_is_all_that_a_language_needs(checkout, add_esperanto):
    add_esperanto(
        __init__='COMMON_WORDS = frozenset("vidu ĉe kaj estas ĝi".split())',
        grammar='PREPOSITIONS = frozenset({"ĉe"})',
        links='SITE_AFTER = {"ĉe": "ĝia retejo"}',
        phrases='LINES = {"call.stopped": "Haltigita."}',
    )
    run = python(
        checkout,
        """if True:
        import json
        from bot.phrases import phrase
        from filters import Options, Script
        script = Script(Options(language="eo"))
        pieces = script.feed("Ĝi estas ĉe https://example.org/a kaj kostas 5 €.") + script.flush()
        print(json.dumps([[it.text, it.language] for it in pieces] + [phrase("call.stopped", "eo")]))""",
    )
    *pieces, line = json.loads(run.stdout or pytest.fail(run.stderr))
    assert " ".join(text for text, _ in pieces) == "Ĝi estas ĉe ĝia retejo kaj kostas 5 €."
    assert ({language for _, language in pieces}, line) == ({"eo"}, "Haltigita.")


@pytest.mark.parametrize(
    ("name", "source", "fault"),
    [
        ("links", 'SITE_STAND_IN = "ĝia retejo', "line 1: unterminated string"),
        ("links", "\nSITE_STAND_IN = retejo", "line 2 (SITE_STAND_IN = retejo)"),
        ("links", 'SITE_STANDIN = "retejo"', "no entry called SITE_STANDIN"),
        ("links", 'SITE_STAND_IN = ["retejo"]', "SITE_STAND_IN should be a str"),
        ("ligiloj", "", "English has no section of that name"),
        ("phrases", 'LINES = {"call.stoped": "Ĉesis."}', 'no line called LINES["call.stoped"]'),
        ("phrases", 'LINES = {"card.title": "En {kanalo}"}', 'LINES["card.title"] has the placeholder {kanalo}'),
        ("phrases", 'LINES = {"card.title": "En {channel"}', 'LINES["card.title"] has a brace'),
        ("phrases", 'LINES = {"call.stopped": "Haltigita."}', 'lacks LINES["say.nothing"]'),
        ("commands", 'DESCRIPTIONS = {"stop": "a" * 101}', 'DESCRIPTIONS["stop"] must have 1 to 100'),
        ("commands", 'DESCRIPTIONS = {"stop": None}', 'DESCRIPTIONS["stop"] must have 1 to 100'),
        ("phrases", 'LINES = {"button.stop": "a" * 81}', 'LINES["button.stop"] must have 1 to 80'),
        ("typed", 'LINES = {"form_private": "a" * 46}', 'LINES["form_private"] must have 1 to 45'),
        ("auto_join", 'LINES = {"failed": "Ne eblis. {cause}"}', 'lacks the placeholder {channel} in LINES["failed"]'),
        ("clock", 'WORDINGS = {"time": ("kioma horo", "horo")}', 'WORDINGS["time"] should be text'),
        ("voices", 'PHRASES = {"(suda": "latam"}', 'PHRASES["(suda"] is not a pattern'),
        ("numbers", 'VALUES = {"unu": "1"}', 'VALUES["unu"] should be a number'),
    ],
)
def test_a_broken_or_partial_file_is_named_with_its_entry(checkout, add_esperanto, name, source, fault):
    path = add_esperanto(**{name: source}) / f"{name}.py"
    run = python(checkout, "from filters.languages.folders import omissions; raise SystemExit(omissions('eo')[0])")
    message = run.stderr.splitlines()[-1]
    assert str(path) in message and fault in message


BROKEN_PATTERNS = [
    ("clock", 'WORDINGS = {"time": "(kioma horo"}', 'WORDINGS["time"]'),
    ("timers", 'NOT_A_LABEL = "[a"', "NOT_A_LABEL"),
    ("units", 'REWRITES = {"(a": "b"}', 'REWRITES["(a"]'),
    ("moments", 'PIECES = ("a", "b)")', "PIECES[1]"),
    ("web_questions", 'LOOKUP = "(serĉu"', "LOOKUP"),
]
UNREADABLE_WORDINGS = [
    ("units", 'WORDINGS = {"any": "kiom (?P<to>.+)"}', 'WORDINGS["any"] lacks the group (?P<quantity>'),
    ("arithmetic", 'WORDINGS = {"question": "kiom .+"}', 'WORDINGS["question"] lacks the group (?P<a>'),
    ("arithmetic", 'PHRASES = {"add_2": "(?P<a>.+) kaj .+"}', 'PHRASES["add_2"] lacks the group (?P<b>'),
    ("arithmetic", 'PHRASES = {"adicii": "(?P<a>.+)"}', 'PHRASES["adicii"] should open with one of: add,'),
    ("dice", 'TERMS = {"sided": ".+ flanka"}', 'TERMS["sided"] lacks the group (?P<both>'),
    ("timers", 'WORDINGS = {"extend": "plilongigu"}', 'WORDINGS["extend"] lacks the group (?P<when>'),
    ("clock", 'WORDINGS = {"horo": "kioma horo"}', 'WORDINGS["horo"] should open with one of: both, date,'),
]


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    """The file and the error of each case, by its source. Each is a language of its own, so one Python loads all."""
    folder, paths = copy_filters(tmp_path_factory.mktemp("broken")), {}
    for letter, (name, source, _) in zip(ascii_lowercase, [*BROKEN_PATTERNS, *UNREADABLE_WORDINGS], strict=False):
        language = folder / "filters" / "languages" / f"qa{letter}"
        language.mkdir()
        write_sections(language, common="", **{name: source})
        paths[source] = language / f"{name}.py"
    run = python(
        folder,
        f"""if True:
        from bot.assistant.language_loading import load_language
        from filters.languages import LanguageFileError
        for code in {[path.parent.name for path in paths.values()]}:
            try:
                load_language(code)
                print("no fault")
            except LanguageFileError as error:
                print(error)""",
    )
    assert run.returncode == 0, run.stderr
    return {source: (path, told) for (source, path), told in zip(paths.items(), run.stdout.splitlines(), strict=True)}


@pytest.mark.parametrize(("source", "entry"), [case[1:] for case in BROKEN_PATTERNS])
def test_a_broken_pattern_is_named_before_anybody_says_it(faults, source, entry):
    path, told = faults[source]
    assert f"{path}: {entry} is not a pattern" in told


@pytest.mark.parametrize(("source", "fault"), [case[1:] for case in UNREADABLE_WORDINGS])
def test_a_wording_that_its_skill_could_not_read_is_named(faults, source, fault):
    path, told = faults[source]
    assert f"{path}: {fault}" in told


def test_a_folder_that_python_cannot_find_is_named(checkout, add_esperanto):
    (path := add_esperanto(phrases="") / "__init__.py").unlink()
    run = python(checkout, "from bot.assistant.language_loading import folder_faults; print(*folder_faults())")
    assert run.stdout.startswith(f"{path} is missing") and run.stdout.count("is missing") == 1, run.stderr


def test_a_folder_with_greetings_alone_keeps_the_english_commands(checkout, add_esperanto):
    add_esperanto(listening='COURTESIES = "saluton"')
    run = python(
        checkout,
        """if True:
        from bot.conversation.meaning import Transcript, understand
        for said in ("Saluton Nova, slow down.", "Nova, leave."):
            print(understand(Transcript(said, "eo"), ("Nova",), (), ["eo"]).command)""",
    )
    assert run.stdout.split() == ["slower", "leave"], run.stderr


def test_a_language_that_no_list_knows_can_be_chosen(checkout, add_esperanto):
    folder = add_esperanto(phrases="", usage="")
    shutil.copytree(folder, unlisted := folder.with_name("qtk"))
    run = python(
        checkout,
        """if True:
        from bot.calls.voice_search import language_name
        from bot.conversation.languages import parse_language_list
        print(parse_language_list("qtk, en")[0], language_name("de", "qtk"))""",
    )
    shutil.rmtree(unlisted)
    assert run.stdout.strip() == "('qtk', 'en') German", run.stderr


def test_a_language_that_is_not_in_use_is_not_loaded():
    run = python(
        ROOT,
        """if True:
        import sys
        from bot.conversation.history import History, Question
        from bot.conversation.meaning import understand
        from bot.conversation.prompts import Surface
        from bot.conversation.starter_prompt import StarterPrompt
        from bot.engines.protocols import Transcript
        from bot.phrases import phrase
        from bot.skills.catalogue import warm_skills
        from filters import Script
        script = Script()
        script.feed("*sighs* 1. It is $5 (2x - 4) at https://example.org/a 🎉 Sorry, I can't open that link.")
        script.flush(), phrase("help", "en", name=""), warm_skills(["en"])
        understand(Transcript("Sayable, stop.", "en"), ("Sayable",), ())
        StarterPrompt(Question("Why is that?", "en"), History(), Surface.VOICE, "Sayable", "").earlier(1000)
        paths = (name.split(".") for name in sys.modules if name.startswith("filters.languages."))
        print(*(path[2] for path in paths if len(path) > 3))""",
    )
    assert "en" in run.stdout.split(), run.stderr
    assert set(run.stdout.split()) <= {"en", "es"}
