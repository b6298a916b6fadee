"""Reading, drawing and reasoning with bar charts."""

from examloom_designer.skills.statistics.surveys import survey_forms

FORMS = survey_forms("bar")
