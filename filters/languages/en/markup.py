"""Blanks, spoilers, stage directions and chat shorthand."""

from filters.languages.table import pairs, phrases
from filters.text import words

# What is said for "___", for "[]" in code, for a spoiler inside a sentence, for one that ends it after a copula, and
# for struck text that nothing replaces. One that is left out is a pause.
BLANK = "blank"
EMPTY_LIST = "empty list"
SPOILER = "spoiler"
SPOILER_AS_ANSWER = "hidden behind a spoiler"
STRUCK = "something crossed out"
# A clause for any other spoiler that ends a sentence.
SPOILER_AT_END = "I won't say it out loud"

# Words before which "1." is an ordinal and no list's number, as in German "1. Mai".
ORDINAL_NOUNS: frozenset[str] = frozenset()

# If so, a capital does not show that a sentence begins.
CAPITALISES_NOUNS = False

# Words that open a new clause after an emoji, even in lower case.
CLAUSE_OPENERS = words("""
    anyway anyways i'm i'll i've you're we're it's that's let's what's who's how's don't okay ok""")

# For a script with no capitals: how a clause ends, and what can only follow a noun. Patterns are verbose.
CLAUSE_END = ""
PARTICLE = ""

# Words that make a phrase a stage direction. The SOUNDS do so even in mid-sentence.
ACTIONS = words("""
    laughs laughing laughter laugh chuckles chuckling chuckle giggles giggling giggle sighs sighing sigh gasps
    gasp whispers whispering pauses pause beat silence smiles smiling grins grinning smirks winks wink nods
    nodding shrugs shrug waves blushes blushing coughs cough clears sniffs sniffles sobs cries crying yawns yawn
    groans snorts hums gulps frowns pouts claps applause leans tilts rolls shakes scratches facepalms inhales
    exhales breath mutters mumbles stares blinks hugs squeals cackles scoffs whistles snickers voice tone
    whisper smile grin looks glances adjusts thinks sips drumroll facepalm beams bows curtsies gestures gazes
    peers squints winces shivers shudders growls hisses purrs grumbles murmurs twirls strokes pats rubs fidgets
    hesitates ponders cheers salutes kneels leaning smirking winking shrugging""")
SOUNDS = words("laughs laughter chuckles giggles sighs gasps")

# Words that make a phrase one when they follow its verb.
GESTURES = words("""
    hug kiss bow thumbs
    hand hands head eyes eye eyebrow eyebrows brow arms arm shoulder shoulders chin cheek cheeks lips hair
    throat finger fingers knuckles fist feet ears tail beard glasses hat cloak closer softly gently nervously
    excitedly dramatically thoughtfully warmly""")

# A phrase that opens with one of these tells the story, and is said.
NARRATORS = words("i he she we they you it there")

# Verbs that make a direction only beside dialogue, or in a parenthesis that opens a line.
MOVES = words("""
    lowers raises lifts sets puts places slides pushes pulls draws sheathes crosses folds turns steps stands sits
    rises straightens stretches narrows widens closes opens wipes polishes taps drums tosses flips picks pours slams
    spits tips tugs tucks holds reaches offers extends points grips tightens paces settles slumps stiffens freezes
    flinches studies eyes glares scowls sneers grunts cracks lights puffs swirls shuffles brushes rummages scribbles
    spreads clasps arches cocks lets flashes bites swallows""")
# Who may make one, unless it is done to one of the ADDRESSEES.
CHARACTERS = words("he she his her")
ADDRESSEES = words("you")

# Any other verb makes one if it opens a clause with no subject, outside the sentences of a role-play. This shows that
# the word before is a verb, as an article or a preposition does.
AFTER_A_VERB = r"(?: you | it | some | up | down | out | off | away | back | over | around | two | three | \w+self ) \b"
# These show that a character acts. ORDERS_ALIKE says that an order has the same form of the verb.
OWN_WORDS = words("his her my himself herself itself myself")
ORDERS_ALIKE = False
# A clause with one of these advises, describes a thing or sets the scene, and is said.
TELLING = words("""
    serves makes yields keeps lasts works requires needs costs includes contains depends applies means rhymes sounds
    assumes varies supports uses based using starting assuming according if unless only may must should can per
    thanks cheers always sometimes perhaps minutes hours days""")

# What an unlisted verb looks like, what an adverb does, and what else can come before the verb.
ACTION_FORM = r"\w{2,} (?: [^\Wsiu] s | ing )"
ADVERB_FORM = r"(?! family | supply | apply | reply | italy | emily | kelly | assembly ) \w{3,}ly"
MANNER_FORM = r"""an? | in | with | long | short | brief | dramatic | deep | awkward | soft | nervous | heavy | big
    | takes | evil | happy | sad | \w++ (?= [ ] (?: voice | tone ) )"""

# For a script with no capitals, in place of those: what is found somewhere in a direction.
DIRECTION_FORM = ""
# In place of MOVES: how any action is worded.
MOVE_FORM = ""

# A parenthesis glued to a word that a reader would not say. It is searched for as "word<inside>next".
SILENT_ASIDE = ""

# What a model may label its reply with, besides its name.
SPEAKER_LABELS = phrases("""
    assistant; spoken reply; spoken response; spoken answer; voice reply; voice response; assistant reply;
    assistant response""")

# Notes of the bot's prompt that a model may copy. The prompt is English, so these go from any reply.
# Another language lists only those in square brackets.
ECHOED_NOTES = r"""\[ (?: cut [ -]? off | interrupted ) \] | (?<! [\w,] [ ] ) \( cut [ ] off \)
    | \( (?: your [ ] clock [ ] now [ ] says | pictures [ ] that [ ] came [ ] with [ ] this
           | this [ ] person [ ] once [ ] asked [ ] you | this [ ] is [ ] your [ ] lookup's [ ] result ) [^)\n]*+ \)"""

# Words beside which shorthand is being talked about.
DEFINING_WORDS = words("means mean meant meaning stands word term acronym abbreviation")

# Shorthand in full. One that stands for an empty text is laughter, and goes. The TONE_MARKERS are set off by commas.
SHORTHAND = pairs("""
    idk I don't know; jk just kidding; /s just being sarcastic; idc I don't care;
    nvm never mind; brb be right back; afaik as far as I know; iirc if I remember right;
    ikr I know, right""")
TONE_MARKERS = words("jk /s")
