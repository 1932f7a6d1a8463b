"""The type `party_size`: how many people the words add up to."""

from typing import NamedTuple

from spanfill.normalize.context import SlotContext
from spanfill.normalize.exclusions import read_expression
from spanfill.normalize.numbers import digits
from spanfill.normalize.people import Age, Noun, without_names
from spanfill.normalize.reading import UNREADABLE, NoValueError, Reading, Value
from spanfill.normalize.rules import Rules
from spanfill.normalize.spreads import (
    Kind,
    Spread,
    declare_span,
    declare_spread,
    read_amounts,
    share_scale,
)

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

_MOST = 100_000
_MAX_TERMS = 16


class Party(NamedTuple):
    """Some people. The speaker is kept apart, so as to be counted once however often named."""

    counts: tuple[int, ...]  # more than one for a choice or a range
    kind: Kind = "one"
    speaker: bool = False
    children: int = 0
    ages: frozenset[Age] = frozenset()
    companions: bool = False  # all are named by their tie to the speaker
    change: int = 0  # 1 or -1 where the count is a change to a known size
    terms: int = 1  # how many were added up to make it

    @property
    def totals(self) -> list[int]:
        return [count + self.speaker for count in self.counts]

    def plus(self, other: "Party") -> "Party | None":
        """Both together, unless both are uncertain."""
        if "one" not in (self.kind, other.kind) or self.terms + other.terms > _MAX_TERMS:
            return None
        return Party(
            tuple(a + b for a in self.counts for b in other.counts),
            other.kind if self.kind == "one" else self.kind,
            self.speaker or other.speaker,
            self.children + other.children,
            self.ages | other.ages,
            self.companions and other.companions,
            terms=self.terms + other.terms,
        )


_SPEAKER = Party((0,), speaker=True)
_NOBODY = Party((0,), companions=True)
_ANYONE: frozenset[Age] = frozenset(["anyone"])

alias("headcount", "<integer:it>")
phrases("named", {"[a] (couple|pair) of us": Party((2,), ages=_ANYONE)})
phrases("headcount", {"both": 2, "[a] (couple|pair) of": 2, "[a] single": 1, "[a] trio [of]": 3})


@rule("headcounts", "(a|one) <round:scale> or two")
def one_or_two(scale: int) -> Spread[int]:
    """'a dozen or two'"""
    return Spread("choice", (scale, 2 * scale))


declare_spread(rules, "headcounts", "headcount")


alias("how_many", "<headcounts:it>")
phrases("how_many", {"a|an|another": Spread("one", (1,))})


@rule("kind_of", "[<adjective> [<adjective>]] <noun> [<aged>|in [a] <thing>|of (mine|ours)]")
def kind_of(noun: Noun) -> Noun:
    """'little sister', 'kids aged 5 and 7'"""
    return noun


@rule("kind_of", "<integer:age> <age_unit:per_year> (old|olds) [<noun>]")
def of_age(age: int, per_year: int, noun: Noun | None = None) -> Noun:
    """'5 year old', '5 year old twins'"""
    return (noun or Noun("anyone"))._replace(age="child" if age < 18 * per_year else "adult")


@rule("kind_of", "under <integer:age> s")
def under_age(age: int) -> Noun | None:
    """'under 5s'"""
    return Noun("child", 1, None) if age <= 18 else None


phrases("age_unit", {"year|years|yr": 1, "month|months": 12})
phrases("aged", "(aged|age|ages) <ages> [years [old]]|under <integer> [years [old]]")
phrases("ages", "<integer> [(,|and) <ages>]")
phrases("named", {"<speaker>": _SPEAKER, "<pronoun>": Party((1,), ages=frozenset(["either"]))})


@rule("named", "both [of] (our|their) parents", "both sets of parents")
def both_sets_of_parents() -> Party:
    """Two people's parents: four"""
    return counted(Spread("one", (4,)), Noun("adult", companion=True))


@rule("named", "[<owner> [<whose>]] <kind_of:noun>")
def uncounted(noun: Noun) -> Party | None:
    """'my wife', 'his parents'"""
    return None if noun.uncounted is None else counted(Spread("one", (noun.uncounted,)), noun)


@rule("named", "[<owner> [<whose>]] [other|all] <how_many> <kind_of:noun>")
def numbered(how_many: Spread[int], noun: Noun) -> Party | None:
    """'3 adults', 'my two sons', '10 plus guests'. In '4 plus kids' the kids are uncounted."""
    uncounted = how_many.kind == "from" and (noun.companion or noun.age == "child" or not noun.each)
    return None if uncounted else counted(how_many, noun)


@rule("counted", "<headcounts:how_many> <kind_of:noun>")
@rule(
    "named",
    "[all] <how_many> [of] <owner> <kind_of:noun>",
    "<headcounts:how_many> of <kind_of:noun>",
)
@rule(
    "named", "<kind_of:noun> (x|:) <headcounts:how_many>", "<headcounts:how_many> x <kind_of:noun>"
)
def counted(how_many: Spread[int], noun: Noun) -> Party:
    """'two of my friends', 'adults x 2'"""
    counts = tuple(int(count) * noun.each for count in share_scale(how_many.items))
    if not noun.each:
        return _NOBODY
    children = counts[0] if noun.age == "child" else 0
    return Party(counts, how_many.kind, False, children, frozenset([noun.age]), noun.companion)


@rule("named", "[a] couple [more|other] <kind_of:noun>")
def a_couple(noun: Noun) -> Party | None:
    """'a couple friends'"""
    return counted(Spread("one", (2,)), noun) if noun.uncounted is None else None


phrases("named", {"(a|my|his|her) plus one": Party((1,), ages=frozenset(["adult"]))})
phrases("seat", "(in|on|with|needs|needing|who needs|using) [a] <thing>")
phrases("named", {"((space|room) for|(we|i) need) [<how_many>] <thing>": _NOBODY})


@rule("thing", "<noun>")
def thing(noun: Noun) -> Noun | None:
    return None if noun.each else noun


@rule("named", "no <kind_of:noun>")
def none_of(noun: Noun) -> Party:
    """'no kids'"""
    return counted(Spread("one", (0,)), noun)


phrases("group", "party|group|table|family|booking|reservation|team|size|total|party size|room")
phrases("group", "seats|seating|space|breakfast|lunch|dinner")
phrases("groups", "parties|groups|tables|families|teams")


@rule("member", "[a] <headcounts> top")
@rule("named", "<headcounts> of (us|them|you)", "(us|we) <headcounts>", "all <headcounts> of us")
@rule(
    "member", "[a|an|our|my] <headcounts>", "all <headcounts>", "<headcounts> x", "x <headcounts>"
)
def so_many(headcounts: Spread[int]) -> Party:
    """'4', 'the two of us'"""
    return counted(headcounts, Noun("anyone"))


@rule("headcounts", "#slashed")
def slashed(text: str) -> Spread[int] | None:
    """'4/5'"""
    first, second = map(digits, text.split("/"))
    return one_or_next(first, second)


@rule("headcounts", "<integer:first> [,] <integer:second>")
def one_or_next(first: int, second: int) -> Spread[int] | None:
    """'four, five people'"""
    return Spread("choice", (first, second)) if second == first + 1 else None


alias("member", "<named:it>", "(a|an) <counted:it>")
alias("member", "[a|one|our|my] [<adjective>|large] <group> (of|for|is) <member:it>")
alias("member", "[a] <counted:it> (table|party|group|booking|reservation)")


@rule("member", "<headcount:count> <groups> (of|for) <headcount:each> [people] [each]")
def groups_of(count: int, each: int) -> Party:
    """'two tables of four'"""
    return Party((count * each,), ages=_ANYONE)


@rule("member", "<headcount:count> <kind_of:noun> (with <named:each> each|each with <named:each>)")
def each_with(count: int, noun: Noun, each: Party) -> Party | None:
    """'two couples with a child each'"""
    if each.kind != "one" or each.speaker:
        return None
    brought = each._replace(counts=(count * each.counts[0],), children=count * each.children)
    return counted(Spread("one", (count,)), noun).plus(brought)


@rule("member", "<named:first> (<or>|<until:through>) <headcount:other> [people]")
def or_so_many(first: Party, other: int, through: bool = False) -> Party | None:
    """'four people, maybe five'"""
    if first.kind != "one" or first.speaker or first.children or first.companions:
        return None
    return first._replace(counts=(first.counts[0], other), kind="range" if through else "choice")


phrases("and", "[,] (and|plus|+|with|and also|along with|together with|as well as|and then)")
phrases(
    "alone",
    {
        "[<speaker>|(im|i am) [coming]] (alone|solo|by myself|on my own)": _SPEAKER,
        "with (no one|nobody)": _SPEAKER,
    },
)
alias("members", "<member:it>")


@rule("members", "<speaker> and my family of <member:it>")
def own_family(it: Party) -> Party:
    """'me and my family of four' is four."""
    return it


@rule("members", "<member:first> <and> <members:rest>")
def together(first: Party, rest: Party) -> Party | None:
    """'me and my wife and 2 kids'"""
    return first.plus(rest)


@rule("members", "<member:first> , <members:rest>", "<named:first> [/] <members_by_name:rest>")
def listed(first: Party, rest: Party) -> Party | None:
    """'3 adults 4 kids'. With nothing to tell them apart, as in '4 people, 6', they are no sum."""
    alike = first.ages == rest.ages == _ANYONE and not rest.speaker
    return None if alike else first.plus(rest)


@rule("members", "(adults|adult) <integer:adults> [,|and] (children|child|kids) <integer:children>")
@rule("members", "<numeral:adults> (a|ad) [,|+] <numeral:children> (c|ch)")
def as_on_a_form(adults: int, children: int) -> Party:
    """'adults 2 children 1', '2A 1C'"""
    return Party((adults + children,), children=children, ages=frozenset(["adult", "child"]))


@rule("members", "<named:first> <and> their <partners> [<and> <members:rest>]")
def with_partners(first: Party, rest: Party = _NOBODY) -> Party | None:
    """'my two brothers and their wives'"""
    return first._replace(counts=tuple(2 * count for count in first.counts)).plus(rest)


phrases("partners", "partners|wives|husbands|spouses|girlfriends|boyfriends|dates|other halves")
# With no word between them, only people who are named make a list: "2 3" is no sum.
alias("members_by_name", "<named:it>")
rule(
    "members_by_name",
    "<named:first> (<and> <members:rest>|<members_by_name:rest>)",
)(together)


@rule("party", "<member:whole> [,|and|with] <headcount:adults> <of_them> (adults|grown ups|adult)")
def of_them_adults(whole: Party, adults: int) -> Party | None:
    """'6 people, 4 of them adults'"""
    rest = whole.totals[0] - adults
    if whole.ages != _ANYONE or whole.kind != "one" or rest <= 0:
        return None
    return including(whole, counted(Spread("one", (rest,)), Noun("child")))


@rule(
    "party",
    "<member:whole> [,|and|with] <how_many> <of_them> [a|an] <kind_of:noun>",
)
@rule("party", "<how_many> of <member:whole> <are> [a|an] <kind_of:noun>")
@rule("party", "<member:whole> [,] <how_many> <kind_of:noun> among (them|us)")
@rule("party", "<member:whole> of (which|whom) <how_many> <are> [a|an] <kind_of:noun>")
def of_them(whole: Party, how_many: Spread[int], noun: Noun) -> Party | None:
    """'6 people, 2 of them children'"""
    return including(whole, counted(how_many, noun))


@rule("party", "<member:whole> [,] <headcount> <diet>")
def with_diets(whole: Party, headcount: int) -> Party | None:
    """'6 people, one vegan'"""
    return whole if whole.ages == _ANYONE and headcount < whole.counts[0] else None


phrases("diet", "vegetarian|vegetarians|veggie|veggies|vegan|vegans|gluten free|coeliac|celiac")


@rule("party", "<members:whole> <including> <members:some> (plus|+) <members:rest>")
def including_then_plus(whole: Party, some: Party, rest: Party) -> Party | None:
    """'5 including me, plus 2 kids'"""
    inner = including(whole, some)
    return inner and inner.plus(rest)


@rule("party", "<members> <and> our <partners>")
def with_our_partners(members: Party) -> Party:
    """'me and my brother and our wives'"""
    return members._replace(counts=tuple(2 * total for total in members.totals), speaker=False)


@rule("party", "<member:whole> <in_all> [with] <members:some>")
def all_told(whole: Party, some: Party) -> Party | None:
    """'8 in total, 3 kids'"""
    return including(whole, some)


@rule("party", "<member:whole> (,|:|-|so|thats|with) <members:parts>")
@rule("party", "[[a] <group> (of|for)] <named:whole> <members:parts>")
def broken_down(whole: Party, parts: Party) -> Party | None:
    """'6 people: 4 adults and 2 kids'. In '6 people, 2 kids' the kids may or may not be extra."""
    if whole.ages != _ANYONE or whole.kind != "one" or parts.kind != "one":
        return None
    total, named = whole.totals[0], parts.totals[0]
    if parts.ages == _ANYONE and not parts.speaker:
        return None
    if named == total and (len(parts.ages) > 1 or parts.speaker or not parts.children):
        return parts
    if 0 < named < total:
        return Party((total + named, total), "choice")
    return None


@rule("party", "<members:parts> (so|thats|so thats|making|=) <member:whole> [<in_all>]")
@rule("party", "<members:parts> <member:whole> <in_all>")
def summed_up(parts: Party, whole: Party) -> Party | None:
    """'me and my wife, so 2'"""
    return parts if parts.totals == whole.totals else None


phrases("in_all", "[in] total|in all|altogether|all together|all in|in [my|our] (party|group)")
phrases("in_all", "coming|attending|dining|to dine|for (breakfast|lunch|dinner)")
phrases("including", "including|includes|incl|inc|inclusive of|counting|of (which|whom)")
alias("party", "<alone:it>", "<members:it> [<in_all>]")
alias(
    "party",
    "(we are|were|theres|there (is|are|will be)|(we|it) will be|(well|itll|therell) be) <party:it>",
)


@rule("party", "<members:whole> [<in_all>] <including> <members:some> [are|is]")
@rule(
    "party",
    "<members:whole> [,|with] <members:some> included",
    "<named:some> included <member:whole>",
    "<including> <named:some> [,] <member:whole>",
)
def including(whole: Party, some: Party) -> Party | None:
    """'5 including me'"""
    if some.totals[0] > min(whole.totals):
        return None
    return whole._replace(children=whole.children + some.children, ages=whole.ages | some.ages)


# Words that single some out, and leave the count as it is.
alias("party", "<members:it> <including> [<owner>] <kind_of>", "<members:it> without <speaker>")
alias("party", "<members:it> <including> us")
alias("party", "<members:it> all [of (us|them)] [are] adults")
alias("party", "<members:it> [,] <headcount> [of (them|us|whom)] [<are>] <seat>")
phrases("of_them", "of (them|us|which|whom|those) [<are>]|<are>")
phrases("are", "are|is|being|will be")
phrases(
    "besides", "not (including|counting)|excluding|besides|apart from|other than|in addition to"
)
phrases("besides", "aside from|on top of")
rule("party", "<members:first> <besides> <members:rest>")(together)


@rule("party", "with <members>")
def with_company(members: Party) -> Party | None:
    """'with my wife' takes in the speaker; 'with 4 guests' may or may not."""
    if members.speaker or members.kind != "one":
        return members
    if members.companions:
        return members.plus(_SPEAKER)
    return Party((members.counts[0], members.counts[0] + 1), "choice")


phrases("change", {"more|extra|additional": 1, "less|fewer": -1})


phrases("someone", "person|people|guest|guests|adult|adults|seat|seats")
phrases("change_by", {"a|an": 1, "a couple": 2})
alias("change_by", "<headcount:it>")


@rule("change_of_party", "<change_by:headcount> <change> [<someone>]", "another <someone>")
@rule("change_of_party", "(plus|+|add|another) <headcount> [more] [<someone>]")
def changed(headcount: int = 1, change: int = 1) -> Party:
    """'two more', 'one less'"""
    return Party((headcount,), change=change)


alias("parties", "<change_of_party:it>", "<party:it>")


@rule("parties", "<amount_before:kind> <party>", "<party> <amount_after:kind>")
def bounded(kind: Kind, party: Party) -> Party | None:
    """'6 people at most'"""
    return party._replace(kind=kind) if party.kind == "one" else None


declare_span(rules, "party_span", "parties")


def read_party_size(text: str, slot: SlotContext) -> Reading:
    """A number of people, with adults and children where the words tell them apart."""
    parser = slot.context.parser
    party = parser.parse("party_span", text)
    if party is None and (unnamed := without_names(text, parser)) != text:
        party = parser.parse("party_span", unnamed)
    return read_expression(party, slot, _resolve)


def _resolve(party: Party, slot: SlotContext) -> Reading:
    totals = party.totals
    if party.change:
        known = slot.known
        if not isinstance(known, int) or isinstance(known, bool):
            return UNREADABLE  # more than what?
        totals = [known + party.change * totals[0]]
    if not party.ages and totals == [0]:
        return UNREADABLE  # "a highchair"
    # Whole people: "more than 6" starts at 7.
    totals = [total + {"above": 1, "below": -1}.get(party.kind, 0) for total in totals]
    if not all(0 < total <= _MOST for total in totals):
        raise NoValueError("out_of_range")
    return read_amounts(party.kind, totals, _by_age(party))


def _by_age(party: Party) -> dict[str, Value] | None:
    if party.kind != "one" or "child" not in party.ages or "either" in party.ages:
        return None
    return {"adults": party.totals[0] - party.children, "children": party.children}
