"""Pictographs, in which a symbol stands for one thing or, from grade 3, for several."""

from examloom_designer.skills.statistics.surveys import survey_forms

FORMS = survey_forms("pictogram")
