"""Emoji, whole sequences included, and faces drawn with punctuation.

A joiner goes only as part of an emoji, so scripts that need one keep it. A face must stand apart from the words.
One that ended a sentence leaves a stop, and `filters.emoji_meanings` says one that stood for a word.
"""

import re
import unicodedata

from filters.code import CodeAware
from filters.emoji_meanings import EmojiMeanings
from filters.marks import GAP, MARKS, visible
from filters.markup_stage import linking_words, opens_item, previous_word, seldom_last
from filters.patterns import Match, Pattern, any_of
from filters.rules import rule
from filters.text import CARD_SUIT, RATING_STAR, UNSPACED, ends_in_word, is_unspaced, starts_sentence, words

# Left out are the bullet U+25E6, and the musical signs U+266D to U+266F, which are read aloud.
_PICTURE = (
    r"[\u231a-\u23ff\u2500-\u25e5\u25e7-\u266c\u2670-\u27bf\u2934\u2935\u2b00-\u2bff"
    r"\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
)
_MODIFIER = r"[\ufe0e\ufe0f\u20e3\U000e0020-\U000e007f]"
_TEXT_OR_EMOJI = r"[©®™ℹⓂ‼⁉\u2194-\u21aa]"
_CIRCLED = "[①-⑳❶-❿➀-➓🔟]"
_EMOJI = rf"(?: {_PICTURE}++ | {_MODIFIER} | {_TEXT_OR_EMOJI} \ufe0f ) (?: {_MODIFIER} | \u200d {_PICTURE}?+ )*+"
_EMOJI_RUN = rf"{_EMOJI} (?: [ ]?+ (?! {_CIRCLED} ) {_EMOJI} | (?<= [★⭐\ufe0f] ) ½ )*+"
_KEYCAP = r"[\#*] \ufe0f?+ \u20e3"
_ENCLOSED_NUMBER = rf"(?: [0-9] \ufe0f?+ \u20e3 ){{1,3}}+ | {_CIRCLED}"

_APART = rf"(?<! [^\s!?.,{MARKS}{UNSPACED}] )"
_ENDS = rf"(?! [^\s!?.,{MARKS}{UNSPACED}] )"
_EMOTICON = rf"""{_APART} (?:
      >?+ [:;] ['’]?+ -?+ (?: \)++ | \(++ | D++ | [PpOo3Ssv/|*\]] )                  # eyes, nose and mouth
    | = (?: \)++ | \(++ | [DP] ) | \(: | [xX] -? \) | [8B] - \)
    | \^ [_.o-]*+ \^ ;?+ | (?P<eye> [-oO0TuUxX;*@>=] ) _++ (?: (?P=eye) | [oO<] )   # upright, between two eyes
    | >\.< | -\.- | [oO] \. O | T\.T | ;-; | OwO | \\?+ o/ | ಠ_ಠ | m\(_[ ]?_\)m
) {_ENDS}"""
_EMOTICON_START = (
    r"(?<![A-Za-z0-9()*_-])(?:[:;=>^\\ಠ](?:\S|\Z)|\((?::|\Z)|[-oO0TuUxXm*@](?:[-_.()/]|\Z)|[8B](?:-|\Z)|Ow(?:O|\Z))"
)
_GLUED_SMILE = r"(?<= \p{L}{2} ) \^_*+\^ (?!\w)"
_HEART = rf"{_APART} </?+ 3++ {_ENDS} (?! [.,] \d )"
_SHORTCODE_START = r"(?<![A-Za-z0-9]):(?!\s)"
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

_ARM = r"[¯\\_/／╯╰ノﾉヽ٩۶وงᕕᕗづっ☞☜︵ゞ彡～✧*:･ﾟ]"
_KAOMOJI = rf"""
    (?: ¯\\*+_ | [\\＼╰ヽヾ٩ᕕ☜] )?+                                                # left arm
    [(（ʕ] (?! [A-Za-z]{{2}} | (?<=ʕ) [A-Za-z] ) (?P<face> [^()（）ʔ\n0-9０-９]{{1,16}}+ ) [)）ʔ]
    (?: \\?+_/¯ | >⌐■-■ | (?! [*_:] ) {_ARM}++ (?: [ ] ︵ | (?<= ✧\* ) 。 )? )?                    # right arm
"""
_FEATURES = re.compile(r"[´｀`・･ωツ▽∀Дд益°□◕‿≧≦^＾•ᴗᴥ◡⌒￣﹏╥ಠಥʖ͜͡°˘⊙∇ε〃๑｡≖¬♥❤✿◠◉⌐■；＿<>ง¯ﾟ゜˃˂ᵕ꒳ヮ︿⁄◔ᗜºᵔﾉㅂڡ艸∩◍˙ˊˋ]")
_EYES_AND_MOUTH = re.compile(r" ?[;；*]?([-oO0Tx;*@>=.'~一ー]) ?_+ ?(\1|[oO<])[;；]? ?")
_LETTERS_OF_A_WORD = re.compile(r"[^\W\d_]{2}|\b[A-Za-np-su-z]\b|,")

_COUNTED = Pattern(r"[ ] (?: \p{Ll}{2,}s | [kcm]?[mgls] | h | min | sec | people | [a-z]?[A-Z]B ) (?!\w)", limit=24)
_PAIRED = re.compile(f".{_CIRCLED}")
_AFTER_ITEM_NUMBER = Pattern(r"\ufe0f?+ (?: [ ]?+ [-–—:.)：] (?! \d ) )?+", limit=4)


def _is_in_parentheses(before: str) -> bool:
    depth = 0
    for bracket in re.findall("[()]", before):
        depth = depth + 1 if bracket == "(" else max(0, depth - 1)
    return depth > 0


class EmojiFilter(EmojiMeanings, CodeAware):
    name = "emoji"
    summary = "Removes emoji and emoticons"

    _next_item = 0

    @rule("[♠♣♥♦]", CARD_SUIT, limit=2)
    @rule("[★☆⭐]", RATING_STAR, limit=3)
    def _meaningful_sign(self, match: Match) -> str:
        return match[0][0]

    @rule(rf"[0-9](?:[\ufe0f\u20e3]|\Z)|{_CIRCLED}", _ENCLOSED_NUMBER, limit=12)
    def _enclosed_number(self, match: Match) -> str:
        """It numbers an item, or is a number in a sentence: "react with 1️⃣ or 2️⃣"."""
        digits = re.sub("[^0-9]", "", match[0].replace("🔟", "10"))
        number = int(digits or unicodedata.numeric(match[0]))
        before = visible(self.before).rstrip()
        self.take(_AFTER_ITEM_NUMBER)
        following, sign = self.next_word()
        is_placed = starts_sentence(self.before) or before.endswith((":", "：")) or number == self._next_item
        is_linked = following in self.known(linking_words) or self.has_particle(following)
        is_placed = (is_placed and not is_linked) or (opens_item(self.before) and not _PAIRED.match(following))
        if not is_placed or (not following and sign in ".,!?…\r\n"):
            self.consume(match.end())
            return f"{GAP}{number}{GAP}"
        is_open = ends_in_word(self.before) and previous_word(before) not in self.known(seldom_last)
        said = self.item_number(number)
        self._next_item = number + 1
        space = "" if is_unspaced(said[-1]) else " "
        return (self.stop() if is_open and not opens_item(self.before) else GAP) + said + space + GAP

    @rule("[✧✦]", rf"(?<! [{UNSPACED}] ) [✧✦] [*:]*+ [。･ﾟ] [*:。･ﾟ✧✦]*+", limit=16)
    def _sparkle(self, match: Match) -> str:
        return GAP

    @rule(f"{_PICTURE}|{_MODIFIER}|{_TEXT_OR_EMOJI}", _EMOJI_RUN, limit=60)
    def _emoji(self, match: Match) -> str:
        return self.read_emoji(match[0])

    @rule(r"[#*](?:[\ufe0f\u20e3]|\Z)", _KEYCAP, limit=3)
    @rule(_EMOTICON_START, _EMOTICON, limit=12)
    @rule("[ㅠㅜ]", "[ㅠㅜ]{2,}+", limit=12)
    @rule(r"\^", _GLUED_SMILE, limit=8)
    @rule(_SHORTCODE_START, _SHORTCODE, limit=80)
    @rule(_SHORTCODE_START, _SHORTCODE_BEFORE_WORD, limit=80)
    @rule(r"(?<![^:])[a-z][a-z_]{0,19}(?::|\Z)", _SHORTCODE_AFTER_WORD, limit=80, words=_COMMON_SHORTCODES)
    def _face(self, match: Match) -> str:
        return self.after_face()

    @rule("※")
    def _note_mark(self, match: Match) -> str:
        return self.parting(is_expressive=True)

    @rule("<", _HEART, limit=10)
    def _heart(self, match: Match) -> str | None:
        """Unless it is "less than three"."""
        previous = previous_word(self.before)
        if said := self.heart_as_word():
            return said
        is_compared = len(previous) == 1 or previous in self.known(linking_words)
        return None if is_compared or self.ahead(_COUNTED) else self.parting(is_expressive=True)

    @rule(r"(?<![^:;-])\)", r"(?<= \p{L} [:;] -? ) \)++", limit=8)
    def _mouth(self, match: Match) -> str | None:
        """The eyes of "thanks:)" left with their word, as punctuation does."""
        return None if _is_in_parentheses(self.before) else GAP

    @rule(r"(?<![^а-яё!?])\)", r"(?<= [а-яё] [!?]? ) (?<! (?<! \w ) \w ) \)++", limit=8)
    def _bare_mouth(self, match: Match) -> str | None:
        """Cyrillic chat smiles without the eyes."""
        return None if _is_in_parentheses(self.before) else self.parting(is_expressive=True)

    @rule(r"[(（](?![A-Za-z]{2}|[0-9０-９])|[ʕ¯\\＼╰ヽヾ٩ᕕ☜](?![A-Za-z])", _KAOMOJI, limit=40)
    def _kaomoji(self, match: Match) -> str | None:
        face = match["face"]
        has_features = "ツ" in face or "'ω'" in face or len(_FEATURES.findall(face)) >= 2
        is_face = has_features and not _LETTERS_OF_A_WORD.search(_FEATURES.sub(" ", face))
        is_blank = not face.strip("_＿ ")
        return (
            self.parting(is_expressive=True) if (is_face and not is_blank) or _EYES_AND_MOUTH.fullmatch(face) else None
        )
