"""Pictographs, in which a symbol stands for one thing or, from grade 3, for several."""

from examloom_designer.skills.statistics.surveys import survey_forms

_READING = """
    1.MD.C.4 2.MD.D.10 3.MD.B.3 EF04MA27 BY-GS-M12-4.1-2 BY-GS-M34-4.1-3 ENG-Y2-ST-1 ENG-Y2-ST-2
    ENG-Y2-ST-3 ENG-Y3-ST-1 ENG-Y3-ST-2 ENG-Y4-ST-2 ENG-KS3-S-2
"""
FORMS = survey_forms("pictogram", _READING)
