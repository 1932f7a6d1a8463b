"""The words for people, and for what comes along with them."""

import re
from typing import Literal, NamedTuple

from spanfill.normalize.parser import Parser
from spanfill.normalize.rules import Rules

rules = Rules()
phrases = rules.phrases

Age = Literal["adult", "child", "either", "anyone"]


class Noun(NamedTuple):
    age: Age  # "either" for a son; "anyone" for a guest, who is an adult if children are named
    each: int = 1  # people per one of them: 2 for a couple, 0 for a highchair
    uncounted: int | None = 1  # how many when no number is said: 2 parents, but no telling friends
    companion: bool = False  # named by their tie to the speaker


def _declare(words: str, age: Age, *, companion: bool = False, each: int = 1) -> None:
    """`words` are singulars, each with its plural after a slash unless that just adds an s."""
    for word in words.split():
        singular, _, plural = word.replace("_", " ").partition("/")
        phrases("noun", {singular: Noun(age, each, 1, companion)})
        phrases("noun", {plural or singular + "s": Noun(age, each, None if each else 0, companion)})
        if companion:
            phrases("whose", singular + "s")


phrases("noun", {"parents|grandparents|in laws|inlaws|parents in law": Noun("adult", 1, 2, True)})
phrases("noun", {"twins": Noun("either", 1, 2, True), "triplets": Noun("either", 1, 3, True)})
phrases(
    "noun", {"folks": Noun("anyone", 1, None), "pax|pers|persons|heads": Noun("anyone", 1, None)}
)
phrases("noun", {"(set|sets|pair) of twins": Noun("either", 2)})
_declare(
    """person/people human guest diner seat cover place space spot head ticket passenger traveller
    traveler attendee visitor customer member individual participant player occupant body/bodies
    peep pp soul someone_else somebody_else other more/mores someone somebody additional extra
    vegetarian vegan wheelchair_user""",
    "anyone",
)
_declare(
    """adult man/men woman/women lady/ladies gentleman/gentlemen gent guy gal senior
    senior_citizen pensioner oap grown_up grownup student elder male female bloke dude
    single""",
    "adult",
)
_declare(
    """wife/wives husband hubby/hubbies partner spouse girlfriend boyfriend gf bf fiance fiancee
    date missus mrs other_half better_half significant_other mother mum mom mommy mummy mama father
    dad daddy papa parent grandparent grandmother grandma granny/grannies gran nan nana grandfather
    grandpa grandad granddad aunt auntie aunty uncle stepmother stepmom stepmum stepfather stepdad
    godmother godfather godparent lover sweetheart teacher chaperone driver
    mother_in_law father_in_law brother_in_law sister_in_law son_in_law daughter_in_law
    friend mate pal buddy/buddies bestie colleague coworker co_worker workmate boss/bosses manager
    client associate assistant employee teammate roommate flatmate housemate classmate neighbour
    neighbor companion carer caregiver nanny/nannies brother bro sister sis sibling cousin relative
    family_member""",
    "adult",
    companion=True,
)
_declare(
    """son daughter niece nephew grandson granddaughter stepson stepdaughter stepchild/stepchildren
    godson goddaughter twin""",
    "either",
    companion=True,
)
_declare("boy girl lad", "either")
_declare(
    """child/children kid kiddo kiddie baby/babies infant toddler newborn teen teenager minor
    youngster youth junior little_one young_one grandchild/grandchildren grandkid childs/childrens
    """,
    "child",
)
_declare("couple pair", "adult", each=2)
_declare("twosome duo", "anyone", each=2)
_declare("threesome", "anyone", each=3)
_declare("foursome quartet", "anyone", each=4)
_declare(
    """highchair high_chair booster booster_seat baby_seat baby_chair child_seat car_seat pram
    pushchair buggy/buggies stroller wheelchair cot crib dog puppy/puppies cat pet guide_dog
    service_dog service_animal cake bag suitcase luggage bike bicycle scooter
    mobility_scooter walker walking_frame car balloon laptop guitar extra_chair chair
    wheelchair_access""",
    "anyone",
    each=0,
)
phrases("owner", "my|our|his|her|their|your")
phrases(
    "adjective",
    """other|more|additional|extra|little|small|young|younger|youngest|old|older|oldest|eldest|big
    |elderly|best|good|close|dear|lovely|new|work|business|school|college|lady|female|male|baby
    |teenage|adult|grown|twin|hungry|vegetarian|vegan|disabled|married|identical|step|god|great|ex|future
    |birthday|special|full|paying|fellow""",
)
phrases("speaker", "me|myself|i|me myself and i|yours truly")
phrases("pronoun", "him|her|he|she|you|yourself|himself|herself")
phrases("noun", {"p": Noun("anyone", 1, None), "twin (babies|kids)": Noun("child", 1, 2)})
phrases("noun", {"twin (boys|girls|sons|daughters)": Noun("either", 1, 2)})

# A capitalized word that is a whole item of a list, or follows "my friend".
_NAME = re.compile(
    r"(?P<lead>^|, ?|\b(?:and|plus|with) |[&+] ?|\b(?P<tie>my [a-z]{2,12} ))"
    r"(?P<name>[A-Z][a-z]{1,15})(?=,|\.?$| (?:and|plus)\b| ?[&+])"
)
_SPEAKER = re.compile(r"\b(?:[Mm]e|[Mm]yself|I)\b")
_NOT_NAMES = re.compile(r"(?:Every|Any|No|Who)(?:one|body|ever)|Co|Company|Crew|Staff|Work|\w+day")


def without_names(text: str, parser: Parser) -> str:
    """ "Me, Tom and Anna" as "Me, him and him". Only the speaker's company is taken for names."""

    def replace(found: re.Match[str]) -> str:
        name = found["name"]
        if name.lower() in parser.grammar.vocabulary("party_span") or _NOT_NAMES.fullmatch(name):
            return found[0]
        if name.endswith("s") and not found["tie"]:  # James, or else Neighbours
            return found[0]
        return found["lead"] + ("" if found["tie"] else "him")

    return _NAME.sub(replace, text) if _SPEAKER.search(text) else text
