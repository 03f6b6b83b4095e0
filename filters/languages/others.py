"""Languages with no table: just enough to tell them apart, pick a voice and know a false claim about the web."""

from filters.languages.table import Claims
from filters.text import words

COMMON_WORDS = {
    "pt": words("""
        o a os as de do da dos das que e em um uma é são não se por com para no na nos nas ao mais mas como você vocês
        eu ele ela isso isto esse essa este esta está estão estou foi ser tem tenho pode posso muito bem obrigado
        obrigada olá sim também já hoje amanhã agora aqui seu sua meu minha quando onde porque sem sobre até bom boa
        tudo todos fazer vai vou vamos custa horas minutos dias anos me te entre cada pelo pela claro nunca nada"""),
    "fr": words("""
        le la les de des du un une et est sont en que qui ne pas pour dans sur avec ce cette ces il elle ils je tu nous
        vous on au aux à a mais ou où plus très bien merci bonjour oui non voici être avoir fait faire peut peux suis
        son sa ses mon ma mes votre vos tout tous comme aussi ça se me te y si entre coûte heures minutes jours ans
        demain ici c' l' d' j' n' qu' s' aujourd'"""),
    "it": words("""
        il lo la i gli le di del della dei delle che e è sono un una uno in per con non si su da al alla nel nella sul
        ma come più anche questo questa io tu lui lei noi ho ha hai hanno molto bene grazie ciao sì oggi domani
        perché quando dove tutto essere fare può puoi posso mi ti ci a o se costa ore minuti giorni anni l' c'
        dell' qui"""),
    "de": words("""
        der die das den dem des ein eine einen einem einer und ist sind nicht ich du er sie es wir ihr mit von zu auf
        für im in an am bei aus nach auch aber oder wenn dass wie was wo sehr gut danke hallo ja nein bitte heute morgen
        hier kann kannst haben habe hat wird werden war sich noch nur schon mein dein so um unter über zum zur kostet
        etwa uhr minuten stunden guten"""),
    "nl": words("""
        de het een en van is zijn niet ik je jij hij zij wij we met voor op aan bij uit naar ook maar of als dat dit
        die wat hoe waar heel goed bedankt hallo ja nee vandaag hier kan heb heeft wordt was er te in om nog kost"""),
    "pl": words("nie się jest są że na w z i do to jak ale czy tak dla od po bardzo dziękuję dzień dobry jestem oraz"),
    "tr": words("bir ve bu için ile çok değil ben sen biz ne nasıl evet hayır merhaba var yok daha gibi ama bugün"),
    "sv": words("och är att det en ett jag du vi inte på med för som har till av den om hej tack mycket kan från"),
    "vi": words("và là của có không các một những được trong cho với này để khi tôi bạn số ta thì từ"),
    "id": words("yang dan di ini itu dengan untuk tidak saya anda kamu dari ada akan bisa apa adalah terima kasih"),
}

ENDINGS = {
    "pt": r"[ãõ]|(?:[aei]mos|[ai]d[oa]s?|ando|nh[oa]s?)$|[áíóúç]",
    "fr": r"[èêâîôûœç]|(?:eux|eaux?|ez|é|ée)$",
    "it": r"(?:zione|[àòù]|tt[oi]|gli[aeo])$",
    "de": r"[ßäöü]|(?:ung|keit|lich|isch)$",
    "pl": r"[łąęśżźćń]",
    "tr": r"[ğış]",
    "cs": r"[ěščřžůý]",
    "hu": r"[őű]",
    "ro": r"[șț]",
    "sv": r"[åøæ]",
    "vi": r"[ơưđă\u1ea0-\u1ef9]|[áàíìóòúùâêô](?:nh|ng|ch)$",
}

# A language with letters of its own comes before the one whose script it shares.
SCRIPTS = (
    ("ja", "[\u3041-\u30fa]"),
    ("zh", "[\u3400-\u9fff]"),
    ("ko", "[\uac00-\ud7a3]"),
    ("uk", "[іїєґ]"),
    ("ru", "[а-яё]"),
    ("el", "[ά-ώ]"),
    ("he", "[\u05d0-\u05ea]"),
    ("fa", "[\u067e\u0686\u0698\u06af\u06a9\u06cc]"),
    ("ar", "[\u0621-\u064a]"),
    ("hi", "[\u0904-\u0939]"),
    ("bn", "[\u0985-\u09b9]"),
    ("ta", "[\u0b85-\u0bb9]"),
    ("th", "[\u0e01-\u0e30]"),
    ("ka", "[\u10d0-\u10ff]"),
    ("hy", "[\u0561-\u0587]"),
)

_WEB = r"""(?: internet | web | (?: web )? sites? | links? | liens? | sit[oi] | webs?eiten? | LINK )
    (?! \w | \s (?: d[aeiou] | von ) \s )"""

CLAIMS = (
    Claims(
        first_words=words("je désolé désolée malheureusement mais"),
        lead_in=r"(?: je \s suis \s )? désolée? | malheureusement",
        joiner="mais",
        inability=r"je \s (?: ne \s peux \s pas | n['’]ai \s pas | n['’]arrive \s pas \s à )",
        web=rf"\s (?: accéder | accès | ouvrir | naviguer | consulter | visiter ) \s (?: \w++ \s ){{0,3}} {_WEB}",
    ),
    Claims(
        first_words=words("não eu desculpe desculpa infelizmente mas"),
        lead_in="desculp[ae] | infelizmente",
        joiner="mas",
        inability=r"(?: eu \s )? não \s (?: posso | consigo | tenho )",
        web=rf"\s (?: acessar | aceder | acesso | abrir | navegar | visitar ) \s (?: \w++ \s ){{0,3}} {_WEB}",
    ),
    Claims(
        first_words=words("non mi purtroppo scusa ma"),
        lead_in=r"mi \s dispiace | purtroppo | scusa",
        joiner="ma",
        inability=r"non \s (?: posso | riesco \s ad? | ho )",
        web=rf"\s (?: accedere | accesso | aprire | navigare | visitare ) \s (?: \w++ \s ){{0,3}} {_WEB}",
    ),
    Claims(
        first_words=words("ich leider tut entschuldigung aber"),
        lead_in=r"tut \s mir \s leid | entschuldigung | leider",
        joiner="aber",
        inability=r"(?: ich \s (?: kann | habe ) | (?: kann | habe ) \s ich )",
        web=rf"""(?= .* \s (?: nicht | keinen? ) \s ) (?= .* (?: zugreifen | zugriff | zugang | öffnen | surfen ) )
            \s (?: \w++ \s ){{0,5}} {_WEB}""",
    ),
)
