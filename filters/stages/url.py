"""Links and file paths, each seen whole.

`filters.stand_ins` chooses what takes the place of one. An address is held for at most ADDRESS_LIMIT characters, and
the rest of a longer one is dropped as it comes.
"""

import re

from filters.address_names import path_parts
from filters.addresses import ADDRESS, FURTHER_FOLDERS
from filters.addresses import ADDRESS_LIMIT as ADDRESS_LIMIT  # released under this module's name
from filters.languages import Language
from filters.link_words import link_words
from filters.marks import CODE_OFF, CODE_ON, CUES, GAP, MARKS, visible
from filters.patterns import Match, Pattern
from filters.pictures import PictureRules
from filters.rules import rule
from filters.stage import Stage
from filters.stand_ins import Place, route
from filters.text import last_word, starts_sentence

ASIDE_LIMIT = 300
_TRAILING_MARKS = 10
"""An address cut off by its limit can stop this far short of it, as it never ends in punctuation."""
_WORDS_AROUND_A_PATH = 3

# An address shows itself within its first word: by a dot, colon, slash or at sign with something after it.
_GOES_ON = rf"""(?:[^\s{MARKS}*"”’),]|\Z)"""
_ADDRESS_START = (
    rf"(?<![A-Za-z0-9À-ÿ])(?:[A-Za-z0-9À-ÿ_-]{{1,80}}(?:[.:]{_GOES_ON}|[/\\@](?:\S|\Z)|\Z)|[/\\~$%]|\.{_GOES_ON})"
)
_LONE_WORD = Pattern(r"[A-Za-z0-9À-ÿ_-]*+ \.?+ (?!\S)", limit=90)
"""Spares plain prose the long pattern, which is slow to compile."""
_CLOSING_WRAPPER = Pattern(f"[>{CODE_OFF}\"'”»]", limit=1)

_MEMBER = re.compile(r"[A-Za-z_]\w*\.(?:log|lock|env|json|html|css|sql|db|go|zip|bin|conf|properties)")
"""A file name whose extension is as likely to be the name of a method or a field."""
_NEXT_WORD = Pattern(rf"{CODE_OFF}?+ [ ] (?P<word> \p{{L}}++ )", limit=16)

_DESTINATION = r"""\( [ ]*+ (?P<target> <[^<>\n]*+> | (?: [^\s()]++ | \( (?: [^\s()]++ | \( [^\s()]*+ \) )*+ \) )*+ )
    (?: \s++ (?: "[^"\n]*+" | '[^'\n]*+' | \( [^()\n]*+ \) ) )? [ ]*+ (?: \) | (?!.) )"""
_LABEL = r"\[ (?P<label> (?: [^\[\]\n]++ | \[ [^\[\]\n]*+ \] ){0,20}+ ) \]"
_INLINE_LINK = Pattern(f"!?+ {_LABEL} {_DESTINATION}", limit=ADDRESS_LIMIT)
_REFERENCE_LINK = r"(?<![\w\]]) \[ (?P<label> [^\[\]\n]++ ) \] \[ (?P<name> [\w -]*+ ) \] (?! [(\[] )"
_DEFINITION = r"""(?<= \n [ ]{0,3} ) \[ [^\[\]\n]++ \] : [ ]*+ <?+ (?: [a-z]++ :// | [/\#] | www\. ) \S*+
    (?: [ ]++ ["'(] [^\n]*+ )?"""
_MAY_HOLD_AN_ADDRESS = re.compile(r"[/\\]|[.:][A-Za-z]|:\d")
_ASIDE = r"\( (?: [^()\n]++ | \( [^()\n]*+ \) )*+ \) | （ [^（）\n]*+ ）"


def _member_words(table: Language) -> frozenset[str]:
    return table.member_words


def _leading_words(table: Language) -> frozenset[str]:
    return table.copulas | table.prepositions


class UrlFilter(PictureRules, Stage):
    name = "url"
    summary = "Removes links and file paths, with a stand-in where the sentence needs one"

    @rule(r"\[", _DEFINITION, limit=ADDRESS_LIMIT)
    def _link_definition(self, match: Match) -> str:
        self.report.withheld.add("link")
        return GAP

    @rule(r"!(?:\[|\Z)|\[", r"(?<! [^\s(\[*_>.:!?。：！？] ) ! | \[", limit=1)
    def _markdown_link(self, match: Match) -> str | None:
        link = self.ahead(_INLINE_LINK, match.start())
        # `handlers[name](event)` is a call.
        if not link or (self.before[-1].isalnum() and not set(link["target"]) & set("./")):
            return None
        self.consume(link.end())
        label = _INLINE_LINK.compiled.sub(r"\g<label>", link["label"])
        is_picture = match[0] == "!" or link["label"].startswith("![")
        said = self.for_picture(label) if is_picture else self._for_label(label, link["target"].strip("<>"))
        self.report.withheld.add("link")
        self._skip_overflow(link)
        return said

    @rule(r"\[", _REFERENCE_LINK, limit=160)
    def _reference_link(self, match: Match) -> str | None:
        label, name = match["label"], match["name"]
        are_cues = label in CUES or name in CUES or (starts_sentence(self.before) and label.islower())
        return None if are_cues or len(label) < 2 else label

    @rule("[(（]", _ASIDE, limit=ASIDE_LIMIT, until=")）\n")
    def _aside(self, match: Match) -> str | None:
        if not _MAY_HOLD_AN_ADDRESS.search(match[0]) or self.before[-1] == "]":
            return None
        addresses = list(ADDRESS.compiled.finditer(match[0]))
        is_only_a_pointer = len(match[0].split()) - len(addresses) <= _WORDS_AROUND_A_PATH
        is_about_a_path = addresses and is_only_a_pointer and not self.before[-1].isalnum()
        if not (is_about_a_path or any(address["web"] for address in addresses)):
            return None
        self.report.withheld.add("link")
        place = Place(self.before)
        # In "go to (example.com/a)" the brackets only wrap the address.
        if addresses[0][0] == match[0][1:-1] and (place.follows_colon or place.word in self.known(_leading_words)):
            return self.in_place_of(addresses[0])
        return GAP

    @rule(f"[<{CODE_ON}]")
    @rule(rf"""(?<!\S)["'“«](?:{_ADDRESS_START}|\Z)""")
    def _wrapped_address(self, match: Match) -> str | None:
        address = self.take(ADDRESS)
        if not address or self._is_member(address) or not self.take(_CLOSING_WRAPPER):
            return None
        return self.in_place_of(address)

    @rule(_ADDRESS_START)
    def _address(self, match: Match) -> str | None:
        if self.ahead(_LONE_WORD, match.start()) or not (address := self.ahead(ADDRESS, match.start())):
            return None
        self.consume(address.end())
        if self._is_member(address):
            return address[0]
        said = self.in_place_of(address)
        self._skip_overflow(address)
        return said

    @rule(r"\\", FURTHER_FOLDERS, limit=160)
    def _further_folders(self, match: Match) -> str | None:
        """One backslash between small words stands for a slash, and one before an "n" is a line break in code."""
        if not (folders := path_parts(match[0])):
            return None
        is_named = len(folders) > 1 or (len(folders[0]) > 2 and not folders[0].isalpha()) or folders[0].istitle()
        if not is_named or all(folder[0] in "nrt" for folder in folders):
            return None
        words = link_words((self.language or Language("")).code)
        return words.next_folder + route(folders, words)

    def _is_member(self, address: Match) -> bool:
        if not _MEMBER.fullmatch(address[0]):
            return False
        if last_word(self.before).lower() in self.known(_member_words):
            return True
        following = self.ahead(_NEXT_WORD, address.end())
        return bool(following and following["word"] in self.known(_member_words))

    def _skip_overflow(self, match: Match) -> None:
        if len(match[0]) > ADDRESS_LIMIT - _TRAILING_MARKS:
            self.skip_through(r"\s", r"(?=\s)")

    def _for_label(self, label: str, target: str) -> str:
        address = ADDRESS.compiled.fullmatch(visible(label).strip("*_ ") or target)
        if address and address["web"] is not None:
            return self.in_place_of(address)
        place, language = Place(self.before), self.language or Language("")
        words, plain = link_words(language.code), label.strip("*_ ").lower()
        is_bare_pointer = plain in words.site_words | words.kind_words and not place.follows_colon
        if is_bare_pointer and self.stands_alone(place, language, before_uncased=False):
            return GAP
        # "You can find it here" points at nothing that a listener can see.
        if plain in words.here_words and not place.mentions(words.clicking_words):
            address = ADDRESS.compiled.fullmatch(target)
            if address and address["web"] and (site := self.name_of(address, words)) and self.ends_clause():
                return f"{label}, {words.on_site.format(name=site)}"
        return self.with_names(label, words) or GAP
