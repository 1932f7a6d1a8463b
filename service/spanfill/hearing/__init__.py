"""From the spans that heads find in one or more transcripts to the turn's mentions."""

from spanfill.hearing.transcripts import Listener

__all__ = ["Listener"]
