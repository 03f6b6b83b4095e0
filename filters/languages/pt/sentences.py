"""Where a sentence ends, and where it can take a breath."""

from filters.languages.table import phrases
from filters.text import words

TITLES = words("""
    sr sra srta srs sras dr dra drs prof profa eng exmo exma sto sta av p.ex aprox pág págs núm vs cf Sgt Cel Ten Gen
    Cap Pe Dom Exa Ilmo Profa""")
ABBREVIATIONS = words("ex ltda cia jr tel obs séc ed rod trav pça apto ap fig jan fev abr jun jul ago nov")
CLOSING_ABBREVIATIONS = words("""
    etc art cap vol máx mín min seg unid col colh xíc hab set out dez qua qui sex sáb nv niv pess un dz pct cx pç temp
    qtd ref aprox""")
ABBREVIATION_FORM = r"(?!.*(.)\1\Z)[B-DF-HJ-NP-TV-XZb-df-hj-np-tv-xz][b-df-hj-np-tv-xz]{1,4}"
SENTENCE_OPENERS = words("""
    o a os as um uma eu você vocês ele ela eles elas nós isso isto esse essa este esta meu minha seu sua é são foi tem
    há não sim se e mas ou então depois antes agora hoje aí aqui lá já também só para pra por com sem em no na quando
    como onde que qual quem quer pode tudo todos boa bom bons boas te me seus suas esses essas uns umas ao do da de
    assim ainda usa use adicione coloque misture deixe lembre olha veja faça dica resposta vai dá fica""")
INTERJECTIONS = words("""
    sim não claro certo beleza tá bom bem então olha oi olá opa eita nossa poxa valeu obrigado obrigada desculpa
    desculpe perfeito ótimo legal exato exatamente isso ok ah oh hum uau""")
JOINTS = words("e ou mas porque pois embora enquanto quando onde porém")
PHRASE_OPENERS = words("para pra por em com sem desde até durante depois antes")
SPELLING_WORDS = words("arroba")
GREETINGS = phrases("""
    com certeza; de nada; sem problema; sem problemas; tudo bem; tudo certo; muito bem; pois é; e aí; bom dia;
    boa tarde; boa noite; boa pergunta; boa ideia; sinto muito; pode deixar""")
BINDING_WORDS = words("mais menos maior menor igual de a que mesmo só já assim")
LEAD_INS = phrases("""
    por exemplo; em geral; em resumo; na verdade; por enquanto; no entanto; primeiro; infelizmente; felizmente;
    normalmente; tecnicamente; basicamente; sinceramente""")
