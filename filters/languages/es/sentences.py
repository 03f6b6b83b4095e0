"""Where a sentence ends, and where it can take a breath."""

from filters.languages.table import phrases
from filters.text import words

TITLES = words("""
    sr sra srta sres dr dra lic ing prof dña ej p.ej avda av aprox núm pág págs ee vs Bs Cra Gral Sto Sta Mtro Mtra
    Arq Cnel Tte Sgto Cap Pza Avda Ctra Ss Col""")
ABBREVIATIONS = words("""
    etc ud uds uu ee.uu cía tel art cap vol ene feb abr ago sept oct nov dic p At Esp Def Vel Atq As""")
CLOSING_ABBREVIATIONS = words("""
    máx mín min seg dcha izq dpto depto admón pdte gral excl incl nv niv vel sens pers hab tza pza pzas cda cdas cdta
    cdtas cdita cditas aprox lun mié jue vie sáb dom jun jul ed edif esq ref temp cant unid ud paq""")
ABBREVIATION_FORM = r"(?!.*(.)\1\Z)[B-DF-HJ-NP-TV-XZb-df-hj-np-tv-xz][b-df-hj-np-tv-xz]{1,4}"
SENTENCE_OPENERS = words("""
    el la los las un una es no se en yo él ella eso esto pero y luego después hay si por lo tú te me le nos mi tu su
    este esta ese esa esos unos unas para con sin al del de a ahora hoy así entonces también además ya solo cuando
    como qué cómo tienes puedes usa añade agrega mezcla deja prueba recuerda mira haz pon ojo""")
INTERJECTIONS = words("claro sí no vale bueno hola oye mira pues perfecto genial gracias vaya ah oh exacto")
JOINTS = words("y pero porque aunque mientras cuando donde sino pues o")
PHRASE_OPENERS = words("para por en con desde hasta sin durante después antes si")
SPELLING_WORDS = words("arroba")
GREETINGS = phrases("""
    por supuesto; desde luego; de acuerdo; de nada; sin problema; muy bien; lo siento; buenos días; buenas tardes;
    buenas noches; buena pregunta; buena idea""")
BINDING_WORDS = words("más menos mayor menor igual de a que incluso solo ya así aun")
LEAD_INS = phrases("""
    por ejemplo; en general; en resumen; de hecho; por ahora; sin embargo; por desgracia; por suerte; primero;
    normalmente; técnicamente; básicamente; personalmente; sinceramente; lamentablemente""")
