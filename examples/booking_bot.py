"""Book a table from the terminal. Start `spanfill serve`, then run this file.

Every request is printed in brackets, to show the four things a bot does with spanfill:

- it names the slot it has just asked for, which tells "7" the time from "7" the party;
- it sends what it knows already, so that "make it 9" after 08:00 stays in the morning;
- it confirms a value that comes with `other_values`;
- it sends the values that it has just offered, so that "the later one" or "yes" fills the slot.
"""

import argparse
import json
import os
import sys
import urllib.error
import urllib.request

QUESTIONS = {
    "date": "Which day?",
    "time": "At what time?",
    "people": "For how many people?",
    "last_name": "Under which last name?",
}
FULL = {"19:30": ["18:45", "19:15", "20:00"]}  # a time that is taken, and the free ones near it


def ask(question):
    return input(f"bot: {question}\nyou: ")


def one_slot_per_span(slots):
    """Slots are found independently, so the 9 of "make it 9" may be both time and party."""
    ranked = sorted(slots.items(), key=lambda item: item[1]["confidence"])
    return dict({(slot["start"], slot["end"]): (name, slot) for name, slot in ranked}.values())


class Booking:
    """The whole state of a conversation lives here: the service keeps none."""

    def __init__(self, url, timezone):
        self.url = url
        self.timezone = timezone
        self.known = {}

    def post(self, route, body):
        headers = {"Content-Type": "application/json"}
        if key := os.environ.get("SPANFILL_API_KEY"):
            headers["Authorization"] = f"Bearer {key}"
        request = urllib.request.Request(f"{self.url}/{route}", json.dumps(body).encode(), headers)
        with urllib.request.urlopen(request, timeout=10) as response:
            return json.load(response)

    def extract(self, utterance, requested=None, offered=None):
        hints = {"requested_slots": [requested] if requested else [], "known_values": self.known}
        if offered:
            hints["offered"] = {requested: offered}
        print(f"     [{json.dumps(hints)}]")
        turn = {"domain": "restaurants", "slots": list(QUESTIONS), "timezone": self.timezone}
        return self.post("extract", {"utterance": utterance, **turn, **hints})

    def take(self, answer):
        """Take every slot that a turn fills, asked for or not."""
        if not answer["mentions"]:
            print("bot: Sorry, I found no booking details in that.")
        for name, slot in one_slot_per_span(answer["slots"]).items():
            self.known.pop(name, None)
            if "range" in slot:
                print(f'bot: I need something more exact than "{slot["text"]}".')
            elif "problem" in slot:
                print(f'bot: I could not use "{slot["text"]}" ({slot["problem"]}).')
            elif "other_values" in slot:
                self.confirm(name, slot)
            else:
                self.known[name] = slot["value"]

    def confirm(self, name, slot):
        """Offer each reading in turn, for as long as the answer only turns it down."""
        for value in [slot["value"], *slot["other_values"]]:
            answer = self.extract(ask(f'By "{slot["text"]}", do you mean {value}?'), name, [value])
            if answer["slots"] or not answer["mentions"]:
                self.take(answer)
                return

    def offer_free_times(self):
        taken = self.known.pop("time")
        *some, last = FULL[taken]
        reply = ask(f"{taken} is full. I have {', '.join(some)} or {last}.")
        self.take(self.extract(reply, "time", FULL[taken]))

    def is_agreed(self):
        """Read the booking back. A reply that changes something in it is no yes."""
        reply, before = ask(f"Shall I book {self.summary()}?"), dict(self.known)
        verdict = self.post("normalize", {"text": reply, "type": "yes_no"})
        if (answer := self.extract(reply))["slots"] or verdict["value"] is None:
            self.take(answer)
        elif not verdict["value"]:
            self.take(self.extract(ask("What should I change?")))
        return verdict["value"] and "ambiguity" not in verdict and self.known == before

    def summary(self):
        return "a table for {people} on {date} at {time}, under {last_name}".format(**self.known)

    def run(self):
        self.take(self.extract(ask("Hello! What can I book for you?")))
        while True:
            missing = next((name for name in QUESTIONS if name not in self.known), None)
            if self.known.get("time") in FULL:
                self.offer_free_times()
            elif missing:
                self.take(self.extract(ask(QUESTIONS[missing]), missing))
            elif self.is_agreed():
                print(f"bot: Booked {self.summary()}.")
                return


def main():
    parser = argparse.ArgumentParser(description="Book a table through a spanfill server.")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--timezone", help="an IANA name; the server's if left out")
    options = parser.parse_args()
    try:
        Booking(options.url.rstrip("/"), options.timezone).run()
    except (EOFError, KeyboardInterrupt):
        print("\nbot: Nothing was booked.")
    except urllib.error.HTTPError as error:
        sys.exit(f"The server answered {error.code}: {error.read().decode()}")
    except OSError as error:
        sys.exit(f"No answer from {options.url} ({error}). Start it with `spanfill serve`.")


if __name__ == "__main__":
    main()
