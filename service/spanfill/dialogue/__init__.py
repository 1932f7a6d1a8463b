"""What a turn means as a reply: to a yes-or-no question, or to values that the bot offered."""

from spanfill.dialogue.offered_values import check_offered
from spanfill.dialogue.reply import as_reply

__all__ = ["as_reply", "check_offered"]
