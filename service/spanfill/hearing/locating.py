"""Settle where the codes, names and catalogue entries of one transcript are.

A head points at a value, but its edges are rough, and a long spelling may escape it. The words
themselves show how far a code or an entry's name reaches.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby

from spanfill.filling import ReadMention
from spanfill.hearing.places import UNAIDED, room_around, span_of, words_in
from spanfill.normalize import Context
from spanfill.normalize.decoding.catalogue import catalogue_of
from spanfill.normalize.decoding.codes import count_clear, find_code
from spanfill.normalize.decoding.entries import MAX_TERMS, widen
from spanfill.normalize.decoding.lattice import MAX_WORDS, Lattice
from spanfill.normalize.decoding.letters import Run, find_runs, looks_spelled
from spanfill.normalize.decoding.mishearing import garbled_readings
from spanfill.normalize.decoding.names import (
    NAME_TYPES,
    Name,
    NameSpan,
    common_names_near,
    hear_names,
    likeness,
)
from spanfill.normalize.decoding.readers import CODE_TYPES, HeardCode, heard_code
from spanfill.normalize.decoding.remarks import find_remarks
from spanfill.normalize.decoding.speech import speech_of
from spanfill.normalize.decoding.words import split_words
from spanfill.normalize.registry import is_built_in
from spanfill.slots import Slot
from spanfill.turns import Span

_SPELLED_TYPES = (*CODE_TYPES, "email", "phone")  # their letters are no name's spelling


def is_decoded(slot: Slot) -> bool:
    """Whether a slot's value is decoded from the transcripts, and not read by the grammar."""
    has_entries = bool(slot.values) and slot.type in ("choice", "place")
    return (
        has_entries
        or slot.type in NAME_TYPES
        or (slot.type in CODE_TYPES and is_built_in(slot.type))
    )


def locate(
    text: str,
    mentions: Sequence[ReadMention],
    slots: Mapping[str, Slot],
    requested: Sequence[str],
    context: Context,
) -> list[ReadMention]:
    """`mentions` in the order spoken, with the spans and the evidence of the decoded slots."""
    names = [*(mention.slot for mention in mentions), *requested]
    decoded = [name for name in dict.fromkeys(names) if is_decoded(slots[name])]
    if not decoded:
        return list(mentions)
    locator = _Locator(text, mentions, slots, requested, context)
    if locator.words:
        # A requested slot goes first, since it may take words from one that was not.
        for name in sorted(decoded, key=lambda name: name not in requested):
            if slots[name].type in CODE_TYPES:
                locator.settle_codes(name)
            elif slots[name].type not in NAME_TYPES:
                locator.settle_entries(name)
        if any(slots[name].type in NAME_TYPES for name in decoded):
            locator.settle_names()
    located = [
        each._replace(group=0) if each.group is None and slots[each.slot].group else each
        for each in locator.mentions
    ]
    return sorted(located, key=lambda mention: mention.span.start)


class _Locator:
    def __init__(
        self,
        text: str,
        mentions: Sequence[ReadMention],
        slots: Mapping[str, Slot],
        requested: Sequence[str],
        context: Context,
    ) -> None:
        self.text, self.slots, self.requested, self.context = text, slots, requested, context
        self.mentions = sorted(mentions, key=lambda mention: mention.span)
        self.speech = speech_of(context)
        self.words = split_words(text)

    @cached_property
    def _whole(self) -> Lattice | None:
        return Lattice(self.words, self.speech) if len(self.words) <= MAX_WORDS else None

    def _lattice(self, positions: range) -> Lattice | None:
        if len(positions) == len(self.words):
            return self._whole
        words = self.words[positions.start : positions.stop]
        return Lattice(words, self.speech) if 0 < len(words) <= MAX_WORDS else None

    def _of(self, name: str) -> Iterator[ReadMention]:
        """The slot's mentions that name a value, as long as they are not taken in by another."""
        for mention in list(self.mentions):
            if mention.slot == name and mention.stance != "any" and mention in self.mentions:
                yield mention

    def _is_vacant(self, name: str) -> bool:
        return name in self.requested and all(each.slot != name for each in self.mentions)

    def _is_talk(self, at: int) -> bool:
        key = self.words[at].key
        return key in self.speech.carriers or key in self.speech.fillers

    def _answer(self) -> range:
        """The transcript without the talk at its ends and without other slots' words."""
        taken = [each.span for each in self.mentions if each.slot in self.requested]
        free = [
            at
            for at, word in enumerate(self.words)
            if not self._is_talk(at)
            and not any(Span(word.start, word.end).overlaps(it) for it in taken)
        ]
        return range(free[0], free[-1] + 1) if free else range(0)

    def _put(self, new: ReadMention, old: ReadMention | None, *, takes_over: bool) -> None:
        """Pieces of the same slot under `new` go, and if it `takes_over`, unrequested slots too."""
        self.mentions = [
            each
            for each in self.mentions
            if each is not old
            and not (
                each.span.overlaps(new.span)
                and (each.slot == new.slot or (takes_over and each.slot not in self.requested))
            )
        ]
        self.mentions.append(new)

    def settle_codes(self, name: str) -> None:
        """Each code reaches as far as its characters do."""
        is_requested = name in self.requested
        for mention in self._of(name):
            if mention.stance == "replaced" and self._is_repaired(mention):
                self.mentions.remove(mention)
                continue
            positions, heard = self._code_around(mention)
            if heard is None or not (heard.codes or count_clear(heard.lattice)):
                self.mentions.remove(mention)
                continue
            confidence = mention.confidence
            if heard.codes and is_requested and mention.stance == "stated":
                confidence = max(confidence, UNAIDED)
            new = mention._replace(
                span=span_of(self.words, positions), confidence=confidence, evidence=heard
            )
            self._put(
                new, mention, takes_over=is_requested and bool(heard.codes or heard.is_partial)
            )
        if self._is_vacant(name):
            self._find_code(name)
        if self.slots[name].values and [name] == list(self.requested):
            self._listen_for_entry(name)

    def _listen_for_entry(self, name: str) -> None:
        """A catalogue can tell a code in a reply that is too garbled to hold one by itself."""
        own, lattice = [each for each in self.mentions if each.slot == name], self._whole
        if (
            len(own) > 1
            or lattice is None
            or any(key in self.speech.denials for key in lattice.keys)
        ):
            return
        if own and (not isinstance(own[0].evidence, HeardCode) or own[0].evidence.codes):
            return
        talk = sum(self._is_talk(at) and len(key) > 2 for at, key in enumerate(lattice.keys))
        if own or count_clear(lattice) >= max(2, 2 * talk):
            whole = Span(self.words[0].start, self.words[-1].end)
            mention = own[0] if own else ReadMention(name, whole, UNAIDED, is_guess=True)
            is_partial = isinstance(mention.evidence, HeardCode) and mention.evidence.is_partial
            heard = HeardCode(lattice, {}, is_partial)
            self._put(mention._replace(evidence=heard), own[0] if own else None, takes_over=False)

    def _is_repaired(self, mention: ReadMention) -> bool:
        keys = [word.key for word in self.words]
        after = words_in(self.words, mention.span).stop
        return self.speech.repairs.end(keys, after) > after

    def _code_around(self, mention: ReadMention) -> tuple[range, HeardCode | None]:
        """The widest of a few stretches around the mention that is a whole code."""
        slot, words = self.slots[mention.slot], self.words
        seed = words_in(words, mention.span)
        if not seed:
            return seed, None
        others = [
            each
            for each in self.mentions
            if each.slot != mention.slot
            or (each is not mention and (slot.many or each.stance != mention.stance))
        ]
        rooms = [room_around(words, mention.span, others)]
        if mention.slot in self.requested:
            rivals = [each for each in others if each.slot in self.requested]
            rooms.insert(0, room_around(words, mention.span, rivals))
        pauses = [at for at in rooms[-1] if words[at].after_pause]
        start = max([rooms[-1].start, *(at for at in pauses if at <= seed.start)])
        stop = min([rooms[-1].stop, *(at for at in pauses if at >= seed.stop)])
        tried: dict[range, HeardCode | None] = {}
        for room in dict.fromkeys([*rooms, range(start, stop)]):
            lattice = self._lattice(room)
            run = lattice and find_code(
                lattice, range(seed.start - room.start, seed.stop - room.start)
            )
            positions = range(room.start + run.start, room.start + run.stop) if run else seed
            if positions not in tried:
                heard = tried[positions] = self._heard(positions, slot)
                if heard is not None and heard.codes:
                    return positions, heard
        # "LS6 2QT 14 High Street": a number that goes on into other words is no part of the code.
        widest = next(iter(tried))
        goes_on = (
            widest.stop < len(words)
            and not words[widest.stop].after_pause
            and not self._is_talk(widest.stop)
        )
        if goes_on and seed not in tried and (heard := self._heard(seed, slot)) and heard.codes:
            return seed, heard
        return next(
            ((at, heard) for at, heard in tried.items() if heard and heard.is_partial),
            (widest, tried[widest]),
        )

    def _heard(self, positions: range, slot: Slot) -> HeardCode | None:
        lattice = self._lattice(positions)
        return heard_code(lattice, slot.type, slot, self.context) if lattice else None

    def _find_code(self, name: str) -> None:
        """A whole code anywhere in the reply, or part of one if it is all of the reply."""
        slot, words = self.slots[name], self.words
        run = self._whole and find_code(self._whole, None)
        if not run or not (heard := self._heard(run, slot)):
            return
        span = span_of(words, run)
        if any(each.span.overlaps(span) and each.slot in self.requested for each in self.mentions):
            return
        rest = [at for at in range(len(words)) if at not in run and not self._is_talk(at)]
        is_denied = any(words[at].key in self.speech.denials for at in rest if at < run.start)
        is_plain = bool(heard.codes) and bool(slot.formats or slot.type == "postcode")
        is_plain |= bool(slot.values) and count_clear(heard.lattice) >= 4
        if not rest or (is_plain and not is_denied):
            whole = bool(heard.codes)
            if whole or not any(
                each.span.overlaps(span)
                and each.confidence > UNAIDED
                and self.slots[each.slot].type not in NAME_TYPES
                for each in self.mentions
            ):
                mention = ReadMention(name, span, UNAIDED, evidence=heard, is_guess=bool(rest))
                self._put(mention, None, takes_over=True)

    def settle_entries(self, name: str) -> None:
        """Each entry reaches as far as its name does."""
        slot, words = self.slots[name], self.words
        catalogue = catalogue_of(slot, self.speech)
        for mention in self._of(name):
            span, seed = mention.span, words_in(words, mention.span)
            others = [
                each
                for each in self.mentions
                if each.slot != name
                or (
                    each is not mention
                    and (slot.many or (each.stance, each.group) != (mention.stance, mention.group))
                )
            ]
            room = room_around(words, span, others)
            if seed and len(room) > len(seed):
                inner = range(seed.start - room.start, seed.stop - room.start)
                wider = widen(words[room.start : room.stop], inner, catalogue)
                found = span_of(words, range(room.start + wider.start, room.start + wider.stop))
                span = Span(min(span.start, found.start), max(span.end, found.end))
            evidence = self.text[span.start : span.end]
            self._put(mention._replace(span=span, evidence=evidence), mention, takes_over=False)
        if self._is_vacant(name) and 0 < len(answer := self._answer()) <= MAX_TERMS:
            span = span_of(words, answer)
            evidence = self.text[span.start : span.end]
            self.mentions.append(ReadMention(name, span, UNAIDED, evidence=evidence, is_guess=True))

    def _names(self) -> list[ReadMention]:
        names = [each for each in self.mentions if self.slots[each.slot].type in NAME_TYPES]
        return sorted((each for each in names if each.stance != "any"), key=lambda each: each.span)

    def settle_names(self) -> None:
        """A spelling belongs to the name before it, or is the name of a requested slot."""
        asked = [name for name in self.requested if self.slots[name].type in NAME_TYPES]
        spelled = [
            each.span
            for each in self.mentions
            if self.slots[each.slot].type in _SPELLED_TYPES
            and (each.slot in self.requested or not asked or _is_whole(each))
        ]
        if lattice := self._whole:
            taken = {at for span in spelled for at in words_in(self.words, span)}
            inside = {at for each in self._names() for at in words_in(self.words, each.span)}
            owners = [0 if at in inside or not inside else None for at in range(len(self.words))]
            for remark in (
                find_remarks(lattice, owners) if inside else ()
            ):  # "with TWO Ls" is no party of two, and the L no name
                self._clear(span_of(self.words, remark.words))
                taken.update(remark.words)
            for run in find_runs(lattice, taken, owners):
                self._settle_run(run, asked)
        for name in asked:
            self._settle_requested_name(name)
        self._hear_names(asked, spelled)

    def _hear_names(self, asked: Sequence[str], spelled: Sequence[Span]) -> None:
        """Give each name its evidence, from the words up to the next of the `spelled` spans."""
        lattice = self._whole
        # Names that are rejected or replaced are read apart from those that are stated.
        names = self._names()
        for _, same in groupby(names, lambda each: (each.stance, each.group)):
            group = list(same)
            later = [*spelled, *(each.span for each in names)]
            end = min(
                (span.start for span in later if span.start >= group[-1].span.end),
                default=len(self.text),
            )
            spans = [NameSpan(*each.span, self.slots[each.slot].type) for each in group]
            for old, name in zip(
                group, hear_names(self.text, spans, self.speech, end), strict=True
            ):
                slot = self.slots[old.slot]
                if [old.slot] == asked and len(names) == 1 and lattice:
                    if slot.values:
                        name = self._with_whole_answer(name, lattice)
                    elif slot.type == "person_name":
                        name = self._ungarbled(name, lattice)
                self.mentions[self.mentions.index(old)] = old._replace(evidence=name)

    def _clear(self, span: Span) -> None:
        """Drop the mentions that lie within `span`."""
        self.mentions = [
            each
            for each in self.mentions
            if each.span.start < span.start or each.span.end > span.end
        ]

    def _settle_run(self, run: Run, asked: Sequence[str]) -> None:
        span, letters = span_of(self.words, run.words), next(iter(run.spellings))
        names = self._names()
        on = [each for each in names if each.span.overlaps(span)]
        if len({each.slot for each in on}) > 1 and {each.slot for each in on} <= set(
            asked or self.slots
        ):
            return  # a given name and a family name, spelled without a break
        before = [each for each in names if each.span.start < span.start]
        said = [self.text[each.span.start : min(each.span.end, span.start)] for each in before]
        pieces = ["".join(said), *(word for text in said for word in text.split())]
        is_like = any(likeness(piece, letters, self.speech) >= 0.5 for piece in pieces if piece)
        own = [each.slot for each in on if each not in before]
        free = [name for name in (*asked, *own) if all(each.slot != name for each in before)]
        free.sort(key=lambda name: (name not in asked, name not in own))
        if before and (is_like or not free or (run.is_announced and not own)):
            self._clear(span)
        elif free and (on or asked):
            confidence = max([each.confidence for each in on] + [UNAIDED] * (free[0] in asked))
            span = Span(
                span.start, max([span.end, *(each.span.end for each in on if each not in before)])
            )
            self._clear(span)
            model = next(
                (each for each in on if each.slot == free[0]), ReadMention(free[0], span, 0)
            )
            self.mentions.append(model._replace(span=span, confidence=confidence))

    def _settle_requested_name(self, name: str) -> None:
        """A reply that is a name and nothing else: take it whole."""
        slot, speech, words = self.slots[name], self.speech, self.words
        own = [each for each in self.mentions if each.slot == name]
        if not own and (answer := self._answer()):
            keys = [words[at].key for at in answer]
            is_common = (
                len(keys) == 2 and keys[0] in speech.given_names and keys[1] in speech.family_names
            )
            if (slot.values and len(keys) <= 40) or (is_common and slot.type == "person_name"):
                self.mentions.append(
                    ReadMention(name, span_of(words, answer), UNAIDED, is_guess=True)
                )
        elif (
            len(own) == 1
            and slot.type == "person_name"
            and len(seed := words_in(words, own[0].span)) == 1
        ):
            room = room_around(words, own[0].span, self.mentions)
            if (
                seed.stop in room
                and not words[seed.stop].after_pause
                and words[seed.stop].key in speech.family_names
                and not self._is_talk(seed.stop)
            ):
                wider = own[0]._replace(span=span_of(words, range(seed.start, seed.stop + 1)))
                self._put(wider, own[0], takes_over=False)

    def _ungarbled(self, name: Name, lattice: Lattice) -> Name:
        """Where a recognizer has run a spelling together, "Jo e b ee r r y" may be Joe Berry."""
        joined = [
            word
            for word, edges in zip(self.words, lattice.edges, strict=True)
            if 1 < len(word.key) < 5 and not any(edge.cost < 1 for edge in edges)
            if word.key not in self.speech.carriers
        ]
        is_raw = not any(word.after_pause for word in self.words)
        if len(joined) < 2 or not is_raw or not looks_spelled(lattice):
            return name
        letters = next(iter(garbled_readings(lattice, digits=False)), "")
        near = common_names_near(letters, self.speech)
        if not near or near.keys() <= name.values.keys():
            return name
        # Both stay, close enough for the caller to be asked.
        cost = max(*near.values(), 0)
        return Name(
            {**{text: cost + 0.9 + own for text, own in _from_zero(name.values)}, **near}, True
        )

    def _with_whole_answer(self, name: Name, lattice: Lattice) -> Name:
        """A catalogue can tell whether the words beside a head's span are part of the name."""
        if looks_spelled(lattice):
            return Name({**name.values, **garbled_readings(lattice, digits=False)}, True)
        content = [at for at in range(len(self.words)) if not self._is_talk(at)]
        if not name.is_spelled and len(self.words) == 2:  # "call Hall" may be Karl Hall
            content = [0, 1]
        if name.is_spelled or not content or content[-1] - content[0] > 3:
            return name
        span = span_of(self.words, range(content[0], content[-1] + 1))
        return Name({**name.values, self.text[span.start : span.end]: 0}, False)


def _from_zero(costs: Mapping[str, float]) -> list[tuple[str, float]]:
    least = min(costs.values())
    return [(text, cost - least) for text, cost in costs.items()]


def _is_whole(mention: ReadMention) -> bool:
    """Whether a mention that was not requested is too good to be part of a spelled name."""
    if isinstance(mention.evidence, HeardCode):
        return bool(mention.evidence.codes)
    return mention.confidence > 0.8
