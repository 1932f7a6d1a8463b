"""Types that make a real server slow or faulty on demand. It is loaded as a user's plugin is."""

import time

import spanfill


def _slow(text, context):
    """Takes as many seconds as the text says, if it has a decimal point, and else 20 ms."""
    time.sleep(float(text) if "." in text else 0.02)
    return spanfill.Reading(value="slept")


def _broken(text, context):
    raise RuntimeError(f"cannot read {text}")


spanfill.register_type("slow", _slow)
spanfill.register_type("broken", _broken)
spanfill.register_type("shout", lambda text, _: spanfill.Reading(text.upper(), details={"by": 2}))
