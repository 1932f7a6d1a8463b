"""The dimensions `phone-number` and `email`, which are found by their shape."""

import re
from collections.abc import Iterator

from spanfill.normalize import Context, normalize
from spanfill.normalize.numbers import UNITS

# Every repeat is bounded, so that the search stays linear.
_PHONE = re.compile(
    r"""(?<![\w+.,/:$£€-])
    (?P<number>(?:\(?\+\d{1,3}\)?[ .-]?)?(?:\(\d{1,5}\)[ .-]?)?\d(?:[ .-]?\d){4,23})
    (?:\ ?(?:extension|ext|x)\.?\ ?(?P<extension>\d{1,6}))?
    (?![\w/:]|[.,-]\d)""",
    re.VERBOSE | re.ASCII | re.IGNORECASE,
)
# A date, a span of years, a decimal, a list of small numbers, or an IP address.
_NOT_A_PHONE = re.compile(
    r"\d{4}([-. ])\d\d?\1\d\d?|\d\d?([-. ])\d\d?\2\d{4}"
    r"|[12]\d{3}-[12]\d{3}|\d+\.\d+|[1-9]\d?(?: \d\d?)+|\d{1,3}(?:\.\d{1,3}){3}"
)
_STRAY_COUNT = re.compile(r"(?<=\d{4}) \d\d?$")  # the 2 of "07700 900123 2 people"
_DIGIT = rf"(?:(?:double|triple) )?(?:zero|oh|{'|'.join(UNITS)})\b"
_SPOKEN_PHONE = re.compile(rf"\b{_DIGIT}(?:(?:,? |-){_DIGIT}){{3,23}}", re.ASCII | re.IGNORECASE)
_NAME = r"[\w%+'-]{1,64}+(?:(?:\.| dot | underscore | dash )[\w%+'-]{1,64}+){0,6}"
# In "write to me at sam.lee@example.com", sam.lee is no host.
_HOST = r"(?:[\w-]{1,63}+(?:\.| dot )){1,5}[^\W\d_]{2,24}\b(?![\w.%+-]{0,64}@)"
_EMAIL = re.compile(rf"(?<![\w%+-])(?=\w)(?P<name>{_NAME})(?P<at>@| at )(?P<host>{_HOST})", re.I)
_MAIL_HOSTS = ("gmail.", "hotmail.", "outlook.", "yahoo.", "icloud.", "proton")
_BEFORE_A_SITE = re.compile(r"look|us|me|it|them|works?|book|online|is|are|or|and|more", re.I)


def find_phones(text: str, context: Context) -> Iterator[tuple[int, int, str]]:
    """Where each number is, and its digits in Duckling's layout: "(+44) 2079460958 ext 12"."""
    for found in _PHONE.finditer(text):
        number = found["number"] if found["extension"] else _STRAY_COUNT.sub("", found["number"])
        digits = re.sub(r"(?<=\d) ?\(0\)|\D", "", number)  # "+44 (0)20" is dialled without the 0
        if not 7 <= len(digits) <= 15 or _NOT_A_PHONE.fullmatch(number):
            continue
        value = _with_country_apart(digits) if "+" in number else digits
        if found["extension"]:
            yield found.start(), found.end(), f"{value} ext {int(found['extension'])}"
        else:
            yield found.start(), found.start() + len(number), value
    for found in _SPOKEN_PHONE.finditer(text):
        digits = context.parser.parse("digit_string", found[0]) or ""
        if 7 <= len(digits) <= 15:
            yield found.start(), found.end(), digits


def _with_country_apart(digits: str) -> str:
    import phonenumbers  # slow to load, and most texts never need it

    codes = phonenumbers.COUNTRY_CODE_TO_REGION_CODE  # no code is the start of another
    length = next((length for length in (1, 2, 3) if int(digits[:length]) in codes), 2)
    return f"(+{digits[:length]}) {digits[length:]}"


def find_emails(text: str, context: Context) -> Iterator[tuple[int, int, str]]:
    """Where each address is, written or spoken, and the address."""
    is_about_mail = "mail" in text.lower()
    for found in _EMAIL.finditer(text):
        # "Order at example.com" names a site.
        host = found["host"].lower()
        is_address = " dot " in host or "." in found["name"] or host.startswith(_MAIL_HOSTS)
        is_address |= is_about_mail or found[0] == text.strip(" .")
        if found["at"] == "@" or (is_address and not _BEFORE_A_SITE.fullmatch(found["name"])):
            address = normalize(found[0], "email", context).value
            if address is not None:
                yield found.start(), found.end(), str(address)


FINDERS = {"phone-number": find_phones, "email": find_emails}
