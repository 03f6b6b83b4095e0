"""Which language a conversation is in, and what people may call one."""

from collections.abc import Sequence

from bot.conversation.words import plain_words
from filters import detect_language

# Whisper recognises all of these. The first name is the one that a model is told.
NAMES = {
    code: tuple(names.split("/"))
    for code, names in (
        entry.split("=")
        for entry in """
        af=Afrikaans ar=Arabic bg=Bulgarian bn=Bengali bs=Bosnian ca=Catalan/català cs=Czech cy=Welsh da=Danish
        de=German/Deutsch/alemán el=Greek en=English/inglés es=Spanish/español/castellano et=Estonian eu=Basque
        fa=Persian fi=Finnish fr=French/français/francés gl=Galician gu=Gujarati he=Hebrew hi=Hindi hr=Croatian
        hu=Hungarian hy=Armenian id=Indonesian is=Icelandic it=Italian/italiano ja=Japanese/japonés ka=Georgian
        kk=Kazakh kn=Kannada ko=Korean/coreano lt=Lithuanian lv=Latvian mk=Macedonian ml=Malayalam mr=Marathi
        ms=Malay ne=Nepali nl=Dutch no=Norwegian pl=Polish pt=Portuguese/português ro=Romanian ru=Russian/ruso
        sk=Slovak sl=Slovenian sq=Albanian sr=Serbian sv=Swedish sw=Swahili ta=Tamil te=Telugu th=Thai tl=Tagalog
        tr=Turkish uk=Ukrainian ur=Urdu vi=Vietnamese zh=Chinese/chino
        """.split()  # noqa: SIM905
    )
}
CODES = {plain_words(name)[0]: code for code, names in NAMES.items() for name in (code, *names)}
# A recogniser's guess at a phrase shorter than this says more about the accent than about the language.
MIN_WORDS_TO_SWITCH = 4


def code_for(name: str) -> str | None:
    """Takes a code, a tag such as pt-BR, or a name."""
    return CODES.get(next(iter(plain_words(name)), ""))


def language_of(text: str, *, recognised: str | None, previous: str | None, allowed: Sequence[str]) -> str:
    current = previous if previous and (recognised is None or previous in allowed) else None
    is_short = len(plain_words(text)) < MIN_WORDS_TO_SWITCH
    seed = ((current or recognised) if is_short else (recognised or current)) or allowed[0]
    return detect_language(text, seed) or recognised or seed
