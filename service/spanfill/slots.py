"""What a slot is: its type, and the options that guide how its span is read."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class SlotOptions(BaseModel):
    """Options of one slot, from the domain file or from a request."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    earliest_hour: int = Field(
        default=9,
        ge=0,
        le=23,
        description="An hour without am or pm falls in the 12 hours from this one.",
    )
    prefer: Literal["future", "past"] = Field(
        default="future", description="Which way a date without a year, or a bare weekday, points."
    )
    date_slot: str | None = Field(
        default=None, description="The date slot that this time belongs to."
    )
    after: str | None = Field(default=None, description="The slot that this one follows.")
    values: dict[str, list[str]] = Field(
        default_factory=dict, description="A choice's entries, each with its synonyms."
    )
    formats: list[str] = Field(
        default_factory=list,
        description="A code's shapes: `#` is a digit, `@` a capital letter and `*` either.",
    )
    unit: str | None = Field(default=None, description="The unit that a quantity is converted to.")


class Slot(SlotOptions):
    """A slot as a domain file declares it."""

    type: str = "text"
    many: bool = Field(default=False, description="Whether a turn may state several values.")
    group: str | None = Field(
        default=None, description="Slots with the same name here describe one item together."
    )
