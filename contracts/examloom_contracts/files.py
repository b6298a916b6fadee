"""References to documents in the Object Store."""

from typing import Literal, Self

from pydantic import Field, model_validator

from examloom_contracts.base import Model

Shelf = Literal["working", "finished"]
"""Working files expire; finished ones stay."""


class FileRef(Model):
    shelf: Shelf
    name: str
    """`<owner>/<fresh id>/<file name>`. An object is written once and never replaced."""
    sha256: str
    size: int

    @property
    def file_name(self) -> str:
        return self.name.rpartition("/")[2]


class Upload(Model):
    """A user's file: stored beforehand by the client, or inline from a publisher with no store access."""

    name: str = Field(max_length=255)
    file: FileRef | None = None
    text: str | None = None

    @model_validator(mode="after")
    def _has_one_body(self) -> Self:
        if (self.file is None) == (self.text is None):
            raise ValueError("give either 'file' or 'text'")
        return self
