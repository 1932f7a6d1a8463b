"""A domain: a named set of slots."""

from pydantic import BaseModel, ConfigDict, Field

from spanfill.slots import Slot


class Domain(BaseModel):
    """The content of a domain file."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    # The name is also a folder's name and a metric's label.
    name: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$")
    slots: dict[str, Slot] = Field(min_length=1)
