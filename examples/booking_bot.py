"""Book a table from the terminal. Start `spanfill serve`, then run this file.

Every request is printed in brackets, to show the three things a bot does with spanfill:

- it names the slot it has just asked for, which tells "7" the time from "7" the party;
- it sends what it knows already, so that "make it 9" after 08:00 stays in the morning;
- it confirms a value that comes with `other_values`.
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
YES = {"y", "yes", "yeah", "yep", "yes please", "ok", "sure", "right", "correct"}
NO = {"n", "no", "nope"}


def ask(question):
    return input(f"bot: {question}\nyou: ")


def is_one_of(answers, utterance):
    return utterance.lower().strip(" .!") in answers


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

    def extract(self, utterance, requested):
        hints = {"requested_slots": requested, "known_values": self.known}
        print(f"     [{json.dumps(hints)}]")
        turn = {
            "utterance": utterance,
            "domain": "restaurants",
            "slots": list(QUESTIONS),
            "timezone": self.timezone,
            **hints,
        }
        headers = {"Content-Type": "application/json"}
        if key := os.environ.get("SPANFILL_API_KEY"):
            headers["Authorization"] = f"Bearer {key}"
        request = urllib.request.Request(f"{self.url}/extract", json.dumps(turn).encode(), headers)
        with urllib.request.urlopen(request, timeout=10) as response:
            return json.load(response)["slots"]

    def hear(self, utterance, requested):
        """Take every slot that the turn fills, asked for or not."""
        slots = one_slot_per_span(self.extract(utterance, requested))
        if not slots:
            print("bot: Sorry, I found no booking details in that.")
        for name, slot in slots.items():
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
        """Offer each reading in turn. Any answer but yes or no is a new turn."""
        for value in [slot["value"], *slot["other_values"]]:
            answer = ask(f'By "{slot["text"]}", do you mean {value}?')
            if is_one_of(YES, answer):
                self.known[name] = value
                return
            if not is_one_of(NO, answer):
                self.hear(answer, [name])
                return

    def summary(self):
        return "a table for {people} on {date} at {time}, under {last_name}".format(**self.known)

    def run(self):
        self.hear(ask("Hello! What can I book for you?"), [])
        while True:
            missing = next((name for name in QUESTIONS if name not in self.known), None)
            if missing:
                self.hear(ask(QUESTIONS[missing]), [missing])
                continue
            answer = ask(f"Shall I book {self.summary()}?")
            if is_one_of(YES, answer):
                print(f"bot: Booked {self.summary()}.")
                return
            self.hear(ask("What should I change?") if is_one_of(NO, answer) else answer, [])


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
