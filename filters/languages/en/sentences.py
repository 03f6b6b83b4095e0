"""Where a sentence ends, and where it can take a breath."""

from filters.languages.table import phrases
from filters.text import words

# Abbreviations go without their last dot or any space ("z.b" for "z. B."). One with a capital counts only so written.
# These never end a sentence.
TITLES = words("""
    mr mrs ms dr prof mt rev gen sgt capt lt col sen gov vs e.g i.e cf approx feat Adm Cmdr Cpl Pvt Hon Fr Insp Det
    Supt Maj Pres Rep Msgr Spc Pfc Cdr Brig Mme Mlle Messrs viz""")
# These end one when a word of SENTENCE_OPENERS follows.
ABBREVIATIONS = words("""
    etc co corp inc ltd jr sr st ave blvd rd dept est fig vol ch p pp ed al ft oz lb lbs min sec ext jan feb apr jun
    jul aug sep sept oct nov dec ph.d bros univ assn assoc intl natl Mar Mtn Hwy Ln Pkwy Atk Def""")
# These end one unless a small letter or a digit follows.
CLOSING_ABBREVIATIONS = words("""
    No Nos Art Op Ep Eq Ex Apt Ste Tel Mon Tue Tues Wed Thu Thur Thurs Fri Sat vols figs chap incl excl esp misc avg
    pt pts qt tsp tbsp mins secs hr hrs yr yrs sq lvl lv Lvl dmg atk pkg med lg doz gal qty temp prep ca elev pop dep
    arr prev diff coeff AM PM""")
# So does any word that fits this `re` expression: here, one without a vowel.
ABBREVIATION_FORM = r"(?!.*(.)\1\Z)[B-DF-HJ-NP-TV-XZb-df-hj-np-tv-xz][b-df-hj-np-tv-xz]{1,4}"
# After the first piece, so does an uncommon word of up to this many letters (6 if left out). Its sentence waits for
# the next one to begin, so a language that clips few words keeps this low.
LONGEST_CLIPPED_WORD = 4
# A number that a dot makes an ordinal, as in German. It counts as one of ABBREVIATIONS.
ORDINAL_FORM = ""
# After one of these, it is a plain number.
COUNTING_WORDS: frozenset[str] = frozenset()
# Names that end in "!", which then counts as the dot of one of CLOSING_ABBREVIATIONS.
EXCLAIMED_NAMES = words("Yahoo Jeopardy Yu-Gi-Oh Wham Panic Kahoot Joomla Haikyu Haikyuu K-On Airplane osu")
# With a capital, these show that a sentence has begun.
SENTENCE_OPENERS = words("""
    the a an i it he she we they you this that these those there here how what when where why who which did do does is
    are was were can could will would if but and so then in on at for my our your his her their please now next just
    also after before once let use add try take make keep press roll bring check go get good have don it's that's no
    yes not all each every with from to as one want""")
# These, and GREETINGS, can be said alone before a comma.
INTERJECTIONS = words("""
    sure yes yeah yep no nope okay ok well oh ah hi hey hello right alright absolutely certainly definitely sorry
    thanks great honestly actually wow hmm""")
# A long first sentence takes a breath before one of these,
JOINTS = words("and but because which so although though while whereas unless until when where since or")
# or before one of these, while the listener still waits for a sound,
PHRASE_OPENERS = words("for in at on with from after before during without along across near if")
# but not just after one of these, which spell an address out,
SPELLING_WORDS = words("dot underscore")
# nor straight after one of these, an article, a conjunction, a copula or a word of the two lists above.
BINDING_WORDS = words("""
    than less more greater plus minus even only just not as of to by about out up rather whether either both such
    that know""")
# A comma after this `re` expression is inside a date that has been put into words.
SPELLED_DAY = r"(?:uary|March|April|May|June|July|August|ber) [a-z-]+(?:st|nd|rd|th)"
GREETINGS = phrases("""
    of course; sure thing; no problem; no worries; got it; thank you; you're welcome; not really; not quite;
    hi there; hey there; hello there; good morning; good afternoon; good evening; good night; good question;
    great question; good idea; sounds good""")
# These can be said alone before a comma too, though they greet nobody.
LEAD_INS = phrases("""
    right now; for now; by then; by now; since then; until then; at first; at least; at night; these days; so far;
    either way; in theory; in practice; on average; for starters; for example; for instance; in short; in fact;
    in general; that said; if so; after that; even so; good news; fun fact; first; next; however; otherwise;
    unfortunately; sadly; luckily; fortunately; technically; basically; generally; usually; normally; typically;
    personally; probably; apparently; ideally; exactly; indeed; maybe; true; nice; cool; perfect; awesome""")
