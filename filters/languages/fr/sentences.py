"""Where a sentence ends, and where it can take a breath."""

from filters.languages.table import phrases
from filters.text import words

TITLES = words("M MM mme mmes mlle mlles dr pr mgr st ste cf p.ex c.-à-d c-à-d vs env av bd boul Me Cdt Lt Cne Gal Sgt")
ABBREVIATIONS = words("ex apr j.-c éd chap fig tél réf dép cie janv févr avr juil oct nov déc Atq Spé Vit Déf")
CLOSING_ABBREVIATIONS = words("""
    etc art vol sept min max sec hab pp suiv cuil càs càc approx lun ven sam dim niv lvl pers coeff coef déj arr alt
    th temp prép incl excl exo gén sup inf moy maj équiv qté""")
ABBREVIATION_FORM = r"[a-zé]{1,5}[vj]|(?!.*(.)\1\Z)[B-DF-HJ-NP-TV-XZb-df-hj-np-tv-xz][b-df-hj-np-tv-xz]{1,4}"
SENTENCE_OPENERS = words("""
    le la les l un une des du de je j tu il elle on nous vous ils elles ce c ça cela cet cette ces mon ma mes ton ta
    tes son sa ses et mais ou donc alors puis ensuite enfin après avant pour par dans sur en à au avec sans si quand
    comme comment pourquoi que qu qui quel quelle où est voici voilà tout tous bon bonne oui non merci n ne pense
    ajoute mets fais prends lance appuie regarde essaie compte prévois attention sinon ici là maintenant aussi chaque
    votre vos notre ainsi""")
INTERJECTIONS = words("""
    oui non ouais si bon bien ben alors voilà salut bonjour bonsoir coucou merci désolé désolée pardon super parfait
    génial exactement absolument carrément évidemment franchement d'accord ok okay oh ah eh hé tiens hmm""")
JOINTS = words("et ou mais car donc puis parce puisque quand lorsque tandis quoique")
PHRASE_OPENERS = words("pour dans avec sans depuis pendant après avant chez vers")
SPELLING_WORDS = words("arobase")
GREETINGS = phrases("""
    bien sûr; bien entendu; avec plaisir; de rien; très bien; eh bien; ah oui; ah bon; merci beaucoup; bonne question;
    bonne idée; bonne nuit; ça marche; aucun souci; pas vraiment; sans problème""")
BINDING_WORDS = words("inférieur supérieur inférieure supérieure plus moins même de à que seulement surtout bien alors")
LEAD_INS = phrases("""
    par exemple; en général; en fait; en bref; en gros; pour l'instant; d'abord; cependant; malheureusement;
    heureusement; normalement; techniquement; personnellement; honnêtement""")
