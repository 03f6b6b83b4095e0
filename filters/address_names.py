"""A short name for a link or a path, which a voice can say: no scheme, no slash, no password and no long number."""

import re
from contextlib import suppress
from dataclasses import dataclass

from filters.languages.table import pairs

_SITES = pairs("""
    youtube.com YouTube; youtu.be YouTube; music.youtube.com YouTube Music; twitch.tv Twitch; vimeo.com Vimeo;
    netflix.com Netflix; crunchyroll.com Crunchyroll; imdb.com IMDb; rottentomatoes.com Rotten Tomatoes;
    letterboxd.com Letterboxd; myanimelist.net MyAnimeList; goodreads.com Goodreads; spotify.com Spotify;
    soundcloud.com SoundCloud; bandcamp.com Bandcamp; music.apple.com Apple Music; apps.apple.com App Store;
    reddit.com Reddit; redd.it Reddit; discord.com Discord; discord.gg Discord; twitter.com Twitter; x.com X;
    t.co X; facebook.com Facebook; instagram.com Instagram; tiktok.com TikTok; linkedin.com LinkedIn;
    pinterest.com Pinterest; tumblr.com Tumblr; bsky.app Bluesky; t.me Telegram; wa.me WhatsApp; imgur.com Imgur;
    giphy.com Giphy; tenor.com Tenor; medium.com Medium; quora.com Quora; patreon.com Patreon; vk.com VK;
    wikipedia.org Wikipedia; wiktionary.org Wiktionary; wikihow.com wikiHow; britannica.com Britannica;
    archive.org Internet Archive; arxiv.org arXiv; khanacademy.org Khan Academy; coursera.org Coursera;
    udemy.com Udemy; duolingo.com Duolingo; wolframalpha.com Wolfram Alpha; desmos.com Desmos;
    github.com GitHub; githubusercontent.com GitHub; gitlab.com GitLab; stackoverflow.com Stack Overflow;
    stackexchange.com Stack Exchange; developer.mozilla.org MDN; pypi.org PyPI; npmjs.com npm;
    huggingface.co Hugging Face; hub.docker.com Docker Hub; pastebin.com Pastebin; dropbox.com Dropbox;
    docs.google.com Google Docs; drive.google.com Google Drive; maps.google.com Google Maps;
    maps.app.goo.gl Google Maps; play.google.com Google Play; translate.google.com Google Translate;
    scholar.google.com Google Scholar; forms.gle Google Forms; google.com Google; openstreetmap.org OpenStreetMap;
    steampowered.com Steam; steamcommunity.com Steam; epicgames.com Epic Games; gog.com GOG; roblox.com Roblox;
    nexusmods.com Nexus Mods; curseforge.com CurseForge; modrinth.com Modrinth; ign.com IGN; lichess.org Lichess;
    dndbeyond.com D and D Beyond; amazon.com Amazon; amazon.co.uk Amazon; amazon.de Amazon; amazon.es Amazon;
    amazon.fr Amazon; amazon.com.br Amazon; amazon.co.jp Amazon; amzn.to Amazon; ebay.com eBay; etsy.com Etsy;
    airbnb.com Airbnb; tripadvisor.com Tripadvisor; allrecipes.com Allrecipes; bbc.com BBC; bbc.co.uk BBC;
    cnn.com CNN; reuters.com Reuters; nytimes.com New York Times; espn.com ESPN""")
"""A name here belongs to no language, so it holds no article."""

_URL = re.compile(
    r"(?:(?P<scheme>[a-z][a-z\d]*)://|mailto:(?P<mail>[^?]+))?(?:[^/?#\\]*@)?(?:www\d?\.|m\.(?=[^./]+\.\w))?"
    r"(?P<host>[\w.-]*)(?::(?P<port>\d{2,5})(?!\w))?"
)
_NAMED_BY_SCHEME = frozenset({"chrome", "steam"})
_LOCAL_HOST = re.compile(r"localhost|[\d.]+")
_COUNTRY_SUFFIX = re.compile(r"\.(?:com?|org|net|gov|gob|gouv|edu|ac|go|or|ne)\.[a-z]{2}\Z")
_SERIAL = re.compile(r"(?=\w*\d)\w{6,}(?<![^\W\d]{4}\d)|\w{25,}")
"""A date, a hash or an id. "chapter1" is a word."""
_LINE_NUMBER = re.compile(r"(?::\d+)+\Z")
_MOST_WORDS = 5
_THIRD_PARTY = re.compile(
    r"wiki|fandom|forum|foro|blog|community|(?:fans?|maps?|guides?|tools?|calc)\b|finder|tracker|calculator|checker"
)
_OWN_FOLDERS = re.compile(r"(?:file://)?(?:~|\$HOME|%USERPROFILE%|/home|(?:[A-Z]:)?[/\\]+Users)[/\\]", re.IGNORECASE)
_PROGRAM_FOLDER = re.compile(r"[/\\](?:\.\w|AppData|Library)")


@dataclass(frozen=True)
class SiteName:
    name: str
    """Empty if the address has no host."""
    is_well_known: bool = False
    port: str = ""
    """Only of a machine of one's own, where it is all that tells one address from another."""

    @property
    def may_be_official(self) -> bool:
        """Whether nothing better is known of it, and nothing shows that its readers write it, or that it is a tool."""
        return not (self.is_well_known or _THIRD_PARTY.search(self.name))


def site_name(address: str) -> SiteName:
    parts = _URL.match(address.lower())
    if not parts or address.startswith(("data:", "magnet:")):
        return SiteName("")
    if parts["mail"]:
        return SiteName(parts["mail"], is_well_known=True)
    host = parts["host"].strip(".")
    if parts["scheme"] in _NAMED_BY_SCHEME:
        return SiteName(f"{parts['scheme'].title()} {host}", is_well_known=True)
    if _LOCAL_HOST.fullmatch(host):
        return SiteName(host, is_well_known=True, port=parts["port"] or "")
    labels = host.split(".")
    for start in range(len(labels)):
        if known := _SITES.get(".".join(labels[start:])):
            return SiteName(known, is_well_known=True)
    registered = 3 if _COUNTRY_SUFFIX.search(host) else 2
    has_subdomain = len(labels) > registered and labels[-registered - 1].isalpha() and len(labels[-registered - 1]) > 2
    host = ".".join(labels[-registered - has_subdomain :])
    with suppress(UnicodeError):
        host = host.encode().decode("idna") if "xn--" in host else host
    return SiteName(host)


def path_parts(path: str) -> list[str]:
    """The folders and the file, with no line number."""
    path = _LINE_NUMBER.sub("", path.removeprefix("file://")).replace("\\ ", " ").replace("%20", " ")
    return [part for part in re.split(r"[/\\]", path) if any(map(str.isalnum, part))]


def is_file(part: str) -> bool:
    """Whether one of `path_parts` has an extension."""
    stem, _, extension = part.rpartition(".")
    return bool(stem) and any(map(str.isalpha, extension))


def is_personal(path: str) -> bool:
    """Whether it is a file that someone keeps in their own folders, rather than a program's."""
    last = "".join(path_parts(path)[-1:])
    return bool(_OWN_FOLDERS.match(path)) and not _PROGRAM_FOLDER.search(path) and is_file(last)


def file_name(part: str, dot: str) -> str:
    """One of `path_parts` in words. `dot` is said before its extension."""
    stem, has_dot, extension = part.rpartition(".")
    if not (has_dot and any(map(str.isalpha, extension))):
        return _in_words(part)
    name = _in_words(stem)
    return f"{name}{dot}{extension.lower()}".strip() if name or not stem else extension.lower()


def _in_words(name: str) -> str:
    found = re.findall(r"[^\W_]+(?:(?<=\d)\.\d+)*", name)
    said = [word for word in found if not _SERIAL.fullmatch(word)][:_MOST_WORDS]
    # A voice may spell out a word in capitals.
    return " ".join(word.lower() if word.isupper() and len(word) > 3 else word for word in said)
