"""The closed lists of English words that stand in for a parser. All are folded."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


HE = _set("he him his himself")
SHE = _set("she her hers herself")

PREPOSITIONS = _set("""
    about above across against along alongside among amongst around at behind beneath beside
    besides between beyond by despite during except from in including into like near of off on
    onto over than through throughout to toward towards under unlike upon via with within without
""")
SUBORDINATORS = _set("""
    after although as because before if once since that though till unless until what when
    whenever where whereas whether which while whilst whom whose why how
""")
AUXILIARIES = _set("""
    am are be been being can could did do does had has have having is may might must shall should
    was were will would
""")
# They tie a sentence to the one before.
CONNECTIVES = _set("""
    accordingly additionally again also and besides but consequently finally further furthermore
    hence here however indeed instead later likewise meantime meanwhile moreover nevertheless next
    nonetheless nor now or otherwise similarly so still then there thereafter therefore thereupon
    thus yet
""")
# They point at something that an earlier sentence named.
POINTERS = _set("it its such that their them these they this those both former latter same")
SPEAKERS = _set("i me my our us we you your")
DETERMINERS = _set("a an the this that his her their its my our your one another")
FUNCTION_WORDS = (
    HE | SHE | PREPOSITIONS | SUBORDINATORS | AUXILIARIES | CONNECTIVES | POINTERS | SPEAKERS
) | _set("""
    a all an another any each either even ever every few for just least less many more most much
    neither no not one only other others out own s several some t the too up very well who
    down itself themselves said says say made make
""")

# Past tenses that do not end in -ed, and the present tenses that report speech.
IRREGULAR_VERBS = _set("""
    became began bore bought broke brought built came caught chose cut drew drove fell felt fled
    fought found gave got grew heard held hid kept knew laid lay led left lost made met paid put
    ran read rode rose said sang sat saw sent set slew sold sought spent spoke stood struck taught
    thought threw told took went withdrew won wore wrote says tells writes
""")

MALE_TITLES = _set("mr sir lord king prince duke earl count baron emperor pope tsar sultan")
FEMALE_TITLES = _set("mrs ms miss madame mme dame lady queen princess duchess countess empress")
# Forms of address that tell a husband from his wife or daughter.
ADDRESSES = _set("mr mrs ms miss")
TITLES = (MALE_TITLES | FEMALE_TITLES) | _set("""
    admiral aedile ambassador archbishop bishop captain cardinal censor chancellor chief col
    colonel commander consul dictator doctor dr father gen general gov governor judge justice
    lieutenant major mayor minister praetor president prime proconsul prof professor quaestor rep
    rev reverend saint secretary sen senator sergeant st tribune triumvir
""")
# Parts of names that are often capitalised on their own, and then name nothing.
COMMON_NOUNS = _set("""
    city college company county court department empire government island kingdom lake league
    mount party province republic river school sea state states street united university
""")
PARTICLES = _set("al bin da de del della der di du el ibn la le of the van von")
EPITHETS = _set("""
    elder younger great jr sr junior senior ii iii iv vi vii viii ix xi xii xiii xiv xv xvi
""")

MEN = MALE_TITLES - ADDRESSES | _set("boy brother father grandfather husband man nephew son uncle")
WOMEN = FEMALE_TITLES - ADDRESSES | _set("""
    aunt daughter girl grandmother mother niece sister widow wife woman
""")
# Relatives who are seldom named after a man, as his son may be.
KIN = _set("brother cousin daughter nephew niece sister wife")

# What an account of a life records.
BIRTH = _set("born birth")
DIES = _set("died dies expired perished")
KILLED = _set("assassinated beheaded executed killed murdered slain slew stabbed")
DYING = DIES | _set("assassination assassins buried dagger daggers death murder wounds")
OCCASIONS = _set("""
    battle campaign capture conquest council defeat election fall invasion peace revolt sack siege
    treaty victory war
""")
DEEDS = _set("""
    appointed became chosen conquered created crossed crowned defeated discovered elected
    established founded graduated invaded invented joined married published received resigned
    retired routed served studied subdued succeeded won wrote
""")
