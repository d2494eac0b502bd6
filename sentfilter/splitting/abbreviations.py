"""English abbreviations, grouped by what their full stop says about the end of a sentence."""


def _stopped(words: str) -> frozenset[str]:
    """Each word with its stop: as given, capitalised and in capitals."""
    return frozenset(
        f"{form}."
        for word in words.split()
        for form in (word, word[0].upper() + word[1:], word.upper())
    )


# These lead into a name or an example, so a capital after them is no sign of a new sentence.
LEADING = _stopped(
    """
    Mr Mrs Ms Mx Messrs Mme Mlle Dr Drs Prof Profs Rev Revd Fr Msgr Hon Rt Pres Gov Sen Sens Rep
    Reps Supt Insp Atty Asst Gen Lt Lieut Col Maj Capt Cmdr Adm Brig Sgt Cpl Pvt Mt Mts Ste
    Cn Sex Ser Sp Ti Tib App Ap Mam Wm Thos Chas Geo Jas Benj
    cf viz vs e.g i.e esp approx incl
    """
)

# These as often close a sentence as not: what follows them decides.
AMBIGUOUS = _stopped(
    """
    St Jr Sr Esq Ph.D Inc Ltd Co Corp Bros Dept Univ Assn Assoc Inst Natl Intl Govt Ave Blvd Rd Ft
    Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Tues Thurs Fri
    Ala Ariz Calif Cal Colo Conn Fla Ga Kan Ky Md Mich Minn Mass Neb Nev Okla Tenn Tex Va Vt Wis
    etc al ibid Id op cit seq ff pp ca Fig Figs Eq Eqs Vol Vols vol vols Nos ch chap Sec Secs Sect
    Art para Pt ed eds edn Ref Refs Tab Suppl Proc Trans
    Cir Ct Supp Stat Const Amend Fed Reg Regs Pub Cong Sess Civ Crim Dist Ann Cl Treas Rul
    lb lbs oz ft sq hr hrs yr yrs
    """
)

ABBREVIATIONS = LEADING | AMBIGUOUS

# These follow what they belong to, so a capital after them starts a sentence.
CLOSING = _stopped("B.C A.D B.C.E C.E A.U.C etc lb lbs oz hrs yrs ibid")

# Ordinary words as well, so they count as abbreviations only before a number.
NUMBERED = frozenset(
    "no nos art arts sec secs fig figs ex col pl lib cap sect ver vv par app est".split()
)

# Words that are capitalised only at the start of a sentence, and so tell that a doubtful stop
# was an end: "Charles V. He" against "M. Antonius".
STARTERS = frozenset(
    """
    A An The This That These Those There Here It Its He His She Her They Their We Our You Your I My
    And But Or So Yet For Nor However Thus Hence Therefore Then Now Also Still Meanwhile Moreover
    Furthermore Nevertheless Instead Finally Later Soon Today Afterwards Indeed Perhaps Even Only
    In On At By To From With Without Of As After Before During Since Until Under Upon Among Between
    According Despite Although Though Because If When While Where Whether Once Unless
    What Who Why How Which Is Are Was Were Did Does Do Not No All Some Many Most Both Each Every
    Such Other Another Several One Two See Let Please Mr. Mrs. Ms. Dr.
    """.split()
)
