"""How an encoder expects to be used."""

from pydantic import BaseModel, ConfigDict, Field, JsonValue


class EncoderConfig(BaseModel):
    """The content of `encoder.json`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    width: int = Field(gt=0)
    uncased: bool
    accents: bool = False  # whether uncased text keeps them
    prefix_ids: list[int] = []
    suffix_ids: list[int] = []
    window: int = Field(default=64, ge=8)  # subwords read at once
    provenance: dict[str, JsonValue] = {}
