"""Perimeter as a number of sides of unit squares."""

from examloom_designer.skills.mensuration.grids import Counting

FORMS = Counting("rim").forms()
