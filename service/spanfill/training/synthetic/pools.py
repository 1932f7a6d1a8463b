"""Names of people and places, read once from Faker's lists."""

import unicodedata
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from random import Random

_ENGLISH = ("en_US", "en_US", "en_GB", "en_GB", "en_NZ", "en_IE", "en")
_WORLD = (  # noqa: SIM905
    "cs_CZ da_DK de_DE de_AT en_IN en_IN en_KE en_PK es_ES es_MX fi_FI fr_FR fr_BE fr_DZ ga_IE "
    "hr_HR hu_HU id_ID it_IT nl_NL no_NO pt_BR pt_PT ro_RO sv_SE sw tr_TR yo_NG zu_ZA"
).split()
_SPANISH = ("es_ES", "es_ES", "es_MX", "es_AR", "es_CO")
_FRENCH = ("fr_FR", "fr_FR", "fr_BE", "fr_CA", "fr_CH")
_GERMAN = ("de_DE", "de_DE", "de_AT", "de_CH")
_ROMANIZED = ("ja_JP", "zh_CN")


@cache
def _names(locale: str, attribute: str) -> list[str]:
    provider = import_module(f"faker.providers.person.{locale}").Provider
    # Sorted, because some of Faker's lists are built from sets, whose order changes by process.
    return sorted({name.strip() for name in getattr(provider, attribute) if name.strip()})


def _name(locales: tuple[str, ...] | list[str], attribute: str, rng: Random) -> str:
    return rng.choice(_names(rng.choice(locales), attribute))


@cache
def _towns() -> list[str]:
    places = import_module("faker.providers.geo").Provider.land_coords
    return sorted({place[2] for place in places if place[2].replace(" ", "").isalpha()})


def _mailbox(attribute: str, rng: Random) -> str:
    name = unicodedata.normalize("NFKD", _name(_ENGLISH, attribute, rng)).lower()
    return "".join(letter for letter in name if letter.isascii() and letter.isalpha())


POOLS: dict[str, Callable[[Random], str]] = {
    "english_given": partial(_name, _ENGLISH, "first_names"),
    "english_family": partial(_name, _ENGLISH, "last_names"),
    "world_given": partial(_name, _WORLD, "first_names"),
    "world_family": partial(_name, _WORLD, "last_names"),
    "romanized_given": partial(_name, _ROMANIZED, "first_romanized_names"),
    "romanized_family": partial(_name, _ROMANIZED, "last_romanized_names"),
    "spanish_given": partial(_name, _SPANISH, "first_names"),
    "spanish_family": partial(_name, _SPANISH, "last_names"),
    "french_given": partial(_name, _FRENCH, "first_names"),
    "french_family": partial(_name, _FRENCH, "last_names"),
    "german_given": partial(_name, _GERMAN, "first_names"),
    "german_family": partial(_name, _GERMAN, "last_names"),
    "mailbox_given": partial(_mailbox, "first_names"),
    "mailbox_family": partial(_mailbox, "last_names"),
    "world_town": lambda rng: rng.choice(_towns()),
}
