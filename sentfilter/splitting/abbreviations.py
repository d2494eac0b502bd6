"""English abbreviations, grouped by what their full stop says about the end of a sentence."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _stopped(text: str) -> frozenset[str]:
    """Each word with its stop, as given and capitalised."""
    words = text.split()
    return frozenset(f"{form}." for word in words for form in (word, word[0].upper() + word[1:]))


# These lead into a name, a number or an example, so they never end a sentence.
LEADING = _stopped(
    """
    Mr Mrs Ms Mx Messrs Mme Mlle Dr Drs Prof Profs Rev Revd Fr Msgr Hon Rt Pres Gov Sen Sens Rep
    Reps Supt Insp Atty Asst Gen Lt Lieut Col Maj Capt Cmdr Adm Brig Sgt Cpl Pvt Mt Ste
    cf viz vs v e.g i.e esp approx incl Comp
    Fig Figs Eq Eqs vol Nos ch Sec Secs Sect para Pt pp pg Refs Tab Suppl
    """
) - {"V."}  # Charles V.

# These follow what they belong to, so a capital after them starts a sentence.
CLOSING = _stopped("B.C A.D B.C.E C.E A.U.C etc lb lbs oz hrs yrs ibid")

# These end a sentence only before one of the STARTERS, as initials do.
_DOUBTFUL = _stopped(
    """
    Cn Sex Ser Sp Ti Tib App Ap Mam Wm Thos Chas Geo Jas Benj
    St Jr Sr Esq Ph.D Inc Ltd Co Corp Bros Dept Univ Assn Assoc Inst Natl Intl Govt
    Ave Blvd Rd Mts ft sq hr yr
    Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Tues Thurs Fri
    Ala Ariz Calif Cal Colo Conn Fla Ga Ill Kan Ky Md Mich Minn Mass Neb Nev Okla Tenn Tex Va Vt
    Wash Wis
    al Id op cit seq ff ca vols chap Art ed eds edn Ref Proc Trans Sc Hist Epit Schol
    Cic Liv Plin Plut Suet Tac Polyb Sall Vell Virg Hor Hom Hdt Thuc Xen Diod
    Cir Ct Supp Stat Const Amend Fed Reg Regs Pub Cong Sess Civ Crim Dist Ann Cl Treas Rul Vet
    """
)

_AS_WRITTEN = LEADING | CLOSING | _DOUBTFUL
ABBREVIATIONS = _AS_WRITTEN | {word.upper() for word in _AS_WRITTEN}

# Ordinary words as well, so they count as abbreviations only before a number.
NUMBERED = _words("no nos art arts sec secs fig figs ex col pl lib cap sect ver vv par app est")

# Words that are capitalised only at the start of a sentence: "Charles V. He", but "M. Antonius".
STARTERS = _words(
    """
    A An The This That These Those There Here It Its He His She Her They Their We Our You Your I My
    And But Or So Yet For Nor However Thus Hence Therefore Then Now Also Still Meanwhile Moreover
    Furthermore Nevertheless Instead Finally Later Soon Today Afterwards Indeed Perhaps Even Only
    Similarly Accordingly Consequently Additionally Unfortunately Otherwise Again Having Being
    In On At By To From With Without Of As After Before During Since Until Under Upon Among Between
    About Over Within Through Unlike According Despite
    Although Though Because If When While Where Whether Once Unless
    What Who Why How Which Is Are Was Were Did Does Do Not No All Some Many Most Both Each Every
    Such Other Others Another Several Few Any None Nobody Nothing Everyone Neither One Two
    See Let Please Mr. Mrs. Ms. Dr.
    """
)
