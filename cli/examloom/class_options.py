"""The options that name a class."""

from typing import Annotated, Any

import typer

CLASS_PANEL = "The class"


def _option(help_text: str) -> Any:
    return typer.Option(help=help_text, metavar="TEXT", rich_help_panel=CLASS_PANEL, show_default=False)


CountryOption = Annotated[str | None, _option("Germany, USA, UK or Brazil.")]
RegionOption = Annotated[str | None, _option("The Land, state or nation.")]
SchoolTypeOption = Annotated[str | None, _option("Such as Gymnasium or Middle School.")]
SubjectOption = Annotated[str | None, _option("Such as Mathematik, Biology or Matemática.")]
GradeOption = Annotated[str | None, _option('Such as 7, "Klasse 7" or "7º ano".')]
