"""Tally charts and frequency tables."""

from examloom_designer.skills.statistics.surveys import survey_forms

FORMS = [*survey_forms("tally"), *survey_forms("table")]
