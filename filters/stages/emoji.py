"""Emoji, whole sequences included, and faces drawn with punctuation.

A joiner goes only as part of an emoji, so scripts that need one keep it. A face must stand apart from the words.
"""

import re

from filters.code import CodeAware
from filters.languages import in_any_language
from filters.marks import GAP, MARKS
from filters.patterns import Match, Pattern, any_of
from filters.rules import rule
from filters.text import CARD_SUIT, RATING_STAR, UNSPACED, last_word, words

# Left out are the bullet U+25E6, and the musical signs U+266D to U+266F, which are read aloud.
_PICTURE = (
    r"[\u231a-\u23ff\u2500-\u25e5\u25e7-\u266c\u2670-\u27bf\u2934\u2935\u2b00-\u2bff"
    r"\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
)
_MODIFIER = r"[\ufe0e\ufe0f\u20e3\U000e0020-\U000e007f]"
_TEXT_OR_EMOJI = r"[©®™ℹⓂ‼⁉\u2194-\u21aa]"
_EMOJI = rf"(?: {_PICTURE}++ | {_MODIFIER} | {_TEXT_OR_EMOJI} \ufe0f ) (?: {_MODIFIER} | \u200d {_PICTURE}?+ )*+"
_KEYCAP = r"[0-9\#*] \ufe0f?+ \u20e3"

_APART = rf"(?<! [^\s!?.,{MARKS}{UNSPACED}] )"
_ENDS = rf"(?! [^\s!?.,{MARKS}{UNSPACED}] )"
_EMOTICON = rf"""{_APART} (?:
      >?+ [:;] ['’]?+ -?+ (?: \)++ | \(++ | D++ | [PpOo3Ssv/|*\]] )                  # eyes, nose and mouth
    | = (?: \)++ | \(++ | [DP] ) | \(: | [xX] -? \) | [8B] - \)
    | \^ [_.o-]*+ \^ ;?+ | (?P<eye> [-oO0TuUxX;*@>=] ) _++ (?: (?P=eye) | [oO<] )   # upright, between two eyes
    | >\.< | -\.- | [oO] \. O | T\.T | ;-; | OwO | \\o/ | ಠ_ಠ | m\(_[ ]?_\)m
) {_ENDS}"""
_EMOTICON_START = (
    r"(?<![A-Za-z0-9])(?:[:;=>^\\ಠ](?:\S|\Z)|\((?::|\Z)|[-oO0TuUxXm*@](?:[-_.()]|\Z)|[8B](?:-|\Z)|Ow(?:O|\Z))"
)
_GLUED_SMILE = r"(?<= \p{L}{2} ) \^_*+\^ (?!\w)"
_HEART = rf"{_APART} </?+ 3++ {_ENDS} (?! [.,] \d )"
_SHORTCODE = rf"{_APART} (?: : (?: [a-z][a-z0-9_+-]++ | [+-]1 | 100 ) : )++ (?! [\w:] )"
# Glued to a word, only a well-known name is a shortcode: "user:password:" has the same shape.
_COMMON_SHORTCODES = words("""
    fire tada heart smile smiley grin joy rofl sob cry wink blush eyes skull thinking thumbsup thumbsdown clap wave
    pray muscle rocket sparkles sunglasses shrug facepalm scream rage heart_eyes broken_heart slight_smile
    sweat_smile ok_hand raised_hands partying_face white_check_mark""")
_COMMON_SHORTCODE = any_of(_COMMON_SHORTCODES)
_SHORTCODE_BEFORE_WORD = rf"{_APART} (?: : {_COMMON_SHORTCODE} : )++ (?= \p{{L}} )"
# Its first colon left with the word, as punctuation does.
_SHORTCODE_AFTER_WORD = rf"(?<= \p{{L}} : ) {_COMMON_SHORTCODE} : (?: : [a-z0-9_+-]++ : )*+ (?! [\w:] )"

_ARM = r"[¯\\_/／╯╰ノﾉヽ٩۶งᕕᕗづっ☞☜︵ゞ彡～✧*:･ﾟ]"
_KAOMOJI = rf"""
    (?: ¯\\*+_ | [\\＼╰ヽヾ٩ᕕ☜] )?+                                                # left arm
    [(（ʕ] (?! [A-Za-z]{{2}} | (?<=ʕ) [A-Za-z] ) (?P<face> [^()（）ʔ\n\d]{{1,16}}+ ) [)）ʔ]
    (?: \\?+_/¯ | >⌐■-■ | (?! [*_:] ) {_ARM}++ (?: [ ] ︵ )? )?                    # right arm
"""
_FEATURES = re.compile(r"[´｀`・･ωツ▽∀Дд益°□◕‿≧≦^＾•ᴗᴥ◡⌒￣﹏╥ಠಥʖ͜͡°˘⊙∇ε〃๑｡≖¬♥❤✿◠◉⌐■；＿<>ง¯ﾟ゜˃˂ᵕ꒳ヮ︿⁄◔ᗜºᵔ]")
_EYES_AND_MOUTH = re.compile(r" ?[;；*]?([-oO0Tx;*@>=.'~一ー]) ?_+ ?(\1|[oO<])[;；]? ?")
_LETTERS_OF_A_WORD = re.compile(r"[^\W\d_]{2}|\b[A-Za-np-su-z]\b|,")

_COUNTED = Pattern(r"[ ] (?: \p{Ll}{2,}s | [kcm]?[mgls] | h | min | sec | people | [a-z]?[A-Z]B ) (?!\w)", limit=24)
_EXPECTS_A_VALUE = in_any_language(lambda table: table.copulas | table.prepositions)


class EmojiFilter(CodeAware):
    name = "emoji"
    summary = "Removes emoji and emoticons"

    @rule("[♠♣♥♦]", CARD_SUIT, limit=2)
    @rule("[★☆⭐]", RATING_STAR, limit=3)
    def _meaningful_sign(self, match: Match) -> str:
        return match[0][0]

    @rule(f"{_PICTURE}|{_MODIFIER}|{_TEXT_OR_EMOJI}", _EMOJI, limit=40)
    @rule(r"[0-9#*](?:[\ufe0f\u20e3]|\Z)", _KEYCAP, limit=3)
    @rule(_EMOTICON_START, _EMOTICON, limit=12)
    @rule("[ㅠㅜ]", "[ㅠㅜ]{2,}+", limit=12)
    @rule(r"\^", _GLUED_SMILE, limit=8)
    @rule(r"(?<![A-Za-z0-9]):", _SHORTCODE, limit=80)
    @rule(r"(?<![A-Za-z0-9]):", _SHORTCODE_BEFORE_WORD, limit=80)
    @rule(r"(?<![^:])[a-z][a-z_]{0,19}(?::|\Z)", _SHORTCODE_AFTER_WORD, limit=80, words=_COMMON_SHORTCODES)
    def _emoji(self, match: Match) -> str:
        return GAP

    @rule("<", _HEART, limit=10)
    def _heart(self, match: Match) -> str | None:
        """Unless it is "less than three"."""
        previous = last_word(self.before).lower()
        is_compared = (len(previous) == 1 and previous != "i") or previous in _EXPECTS_A_VALUE
        return None if is_compared or (previous != "i" and self.ahead(_COUNTED)) else GAP

    @rule(r"(?<![^:;-])\)", r"(?<= \p{L} [:;] -? ) \)++", limit=8)
    def _mouth(self, match: Match) -> str | None:
        """The eyes of "thanks:)" left with their word, as punctuation does."""
        return None if "(" in self.before else GAP

    @rule(r"[(（](?![A-Za-z]{2}|\d)|[ʕ¯\\＼╰ヽヾ٩ᕕ☜](?![A-Za-z])", _KAOMOJI, limit=40)
    def _kaomoji(self, match: Match) -> str | None:
        face = match["face"]
        if _EYES_AND_MOUTH.fullmatch(face):
            return GAP
        has_features = "ツ" in face or len(_FEATURES.findall(face)) >= 2
        return GAP if has_features and not _LETTERS_OF_A_WORD.search(_FEATURES.sub(" ", face)) else None
