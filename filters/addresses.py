"""What a web address and a file path look like. No pattern ends in a sentence's punctuation."""

from filters.marks import MARKS
from filters.patterns import any_of
from filters.text import UNSPACED, words

_ADDRESS_CHARACTER = rf"""[^\s<>"`()\[\]|*{MARKS}\u3001-\u303f\uff01-\uff65“”«»—…\U0001f000-\U0001faff]"""
# Unspaced script continues an address only as a path segment or a value of its own.
ADDRESS_REST = rf"""(?:
      (?<= [/=\#] ) [\p{{Han}}\p{{Hiragana}}\p{{Katakana}}\p{{Thai}}]++
    | (?! [{UNSPACED}.,;:!?'’_~] ) {_ADDRESS_CHARACTER}
    | [.,;:!?'_~]++ (?= (?! [{UNSPACED}] ) {_ADDRESS_CHARACTER} ) | \( {_ADDRESS_CHARACTER}*+ \) | \[\] (?==)
)*+"""

_TOP_LEVEL = r"""(?: com | org | net | edu | gov | mil | int | info | biz | app | dev | xyz | site | online | tech | blog
    | shop | store | cloud | page | wiki | news | link | chat | social | example | test | local | (?! js ) [a-z]{2} )"""
_HOST = r"[A-Za-z0-9][A-Za-z0-9-]*+"

WEB_ADDRESS = rf"""(?<! [A-Za-z0-9À-ÿ@] ) (?:
      (?i: https? | s?ftps? | wss? | ssh | git | s3 | redis | postgres(?:ql)? | mysql | mongodb | chrome | steam ) ://
      (?= [\w\[] )
    | (?i: www ) \. (?= \w ) | mailto: (?= \w ) | git@ {_HOST} \. [a-z]++ : (?= \w ) | magnet:\? | data: [a-z]++ / [\w+.-]++ ;
    | (?<! [\w-] \. | - ) (?: {_HOST} \. )+ {_TOP_LEVEL} (?: : \d{{2,5}}+ (?!\w) | / (?= [\w@\#?~] ) | \? \w++ = )
    | (?<! \. ) (?: localhost | \d{{1,3}}+ (?: \. \d{{1,3}}+ ){{3}} ) (?: : \d{{2,5}}+ | / (?= [A-Za-z] ) )
    ) {ADDRESS_REST}"""

_EXTENSIONS = words("""
    md txt rst pdf doc docx odt rtf xls xlsx ods csv tsv ppt pptx epub tex json jsonl yaml yml toml ini cfg conf xml
    html htm css scss js mjs jsx ts tsx vue py pyc ipynb rb php java kt swift go rs c h cpp hpp cs lua sh bash zsh bat
    ps1 sql db sqlite log lock bak tmp env zip tar gz tgz rar 7z iso exe dll msi dmg apk deb jar bin png jpg jpeg gif
    svg webp bmp ico heic psd mp3 wav flac ogg m4a mp4 mkv mov avi webm ttf pem gguf onnx parquet pkl properties""")
_LIBRARIES = words(
    "node next nuxt vue react angular express three d3 chart ember backbone moment p5 discord nest socket"
)
_NOT_A_FILE = rf"""(?:
      (?: (?i: {any_of(_LIBRARIES)} ) | (?! App | Index | Main ) [A-Z] [A-Za-z0-9]*+ ) \.js
    | (?: console | [Mm]ath | np | process | os | this | self ) \. [a-z]++ | [\d.]*+ \w \. [ch]
    ) (?! \w | \.\w )"""

_NAME_CHARACTER = r"[A-Za-z0-9À-ÿ_]"
_STEM = rf"{_NAME_CHARACTER}++ (?: - {_NAME_CHARACTER}++ )*+"
_FILE_NAME = rf"""(?: {_STEM} \. )+ (?: {any_of(_EXTENSIONS)} | PDF | TXT | MD | JPG | PNG | CSV | DOCX | EXE | ZIP )
    (?! {_NAME_CHARACTER} | [(@] | [.-] {_NAME_CHARACTER} )"""
_SEGMENT = rf"[.@]{{0,2}}+ (?: {_NAME_CHARACTER} | [$%{{] ) (?: {_NAME_CHARACTER}++ | [$%{{}}] | [.+@~-]++ (?= {_NAME_CHARACTER} ) )*+"
_SEGMENTS = rf"(?: (?: {_SEGMENT} | \.\. (?=/) ) (?: \\[ ] {_SEGMENT} )*+ /?+ )"
_WINDOWS_SEGMENTS = rf"""(?: {_SEGMENT} (?: (?: [ ] (?: [A-Z\d] \w*+ | de | \(x86\) ) ){{1,3}} (?= \\ | \.[a-z] ) (?: \. [a-z]++ )? )? [\\/]{{0,2}}+ )"""

PATH = rf"""(?<! {_NAME_CHARACTER} | [@<\\/%)\]-] | {_NAME_CHARACTER} [.'’] ) (?:
      file:// {ADDRESS_REST}
    | (?: [A-Za-z] : (?: \\{{1,2}}+ | / (?=\w) ) | (?: \\\\ | %\w++% \\ | \.{{1,2}}+ \\ | ~ \\ | HK[A-Z_]++ \\ ) (?= [\w.] ) ) {_WINDOWS_SEGMENTS}*+
    | (?: ~ | \.{{1,2}}+ | \$ \{{?+ [A-Z_]++ \}}?+ ) / {_SEGMENTS}++
    | / (?! [ru] / | \d++ / ) {_SEGMENT} / {_SEGMENTS}++
    | / (?: etc | usr | var | tmp | opt | mnt | srv | bin | proc ) (?! \w ) /?+
    | (?! {_NOT_A_FILE} ) /?+ (?: \.?+ {_STEM} (?: \. {_STEM} )*+ [/\\] )* (?! {_NOT_A_FILE} ) \.?+ {_FILE_NAME} (?: : \d++ )*+
    | (?: \.?+ [a-z_] [a-z\d_-]*+ / ){{2,}}+ (?! \w )
    )"""
