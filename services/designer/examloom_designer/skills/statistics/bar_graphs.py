"""Reading, drawing and reasoning with bar charts."""

from examloom_designer.skills.statistics.surveys import survey_forms

_READING = """
    2.MD.D.10 3.MD.B.3 EF01MA21 EF02MA22 EF03MA26 EF03MA27 EF04MA27 EF05MA24 EF06MA31 EF06MA32
    BY-GS-M12-4.1-2 BY-GS-M12-4.1-3 BY-GS-M34-4.1-3 BY-GS-M34-4.1-4 BY-GYM-M6-3-4 ENG-Y2-ST-1 ENG-Y2-ST-3
    ENG-Y3-ST-1 ENG-Y3-ST-2 ENG-Y4-ST-1 ENG-Y4-ST-2 ENG-KS3-S-2
"""
FORMS = survey_forms("bar", _READING)
