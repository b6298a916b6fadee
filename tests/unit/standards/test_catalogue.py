import subprocess
import sys
from collections import Counter

import pytest

from examloom_curricula.standards import catalogue, codes
from examloom_curricula.standards.filters import read_filters
from examloom_curricula.standards.volumes import data_lines
from examloom_school.glossary import concepts

EVERYTHING = list(read_filters().objectives())


def test_every_system_is_complete():
    counts = Counter(each.system if each.system != "ccss" else each.subject for each in EVERYTHING)
    assert counts == {"bncc": 1721, "math": 517, "ela": 1019, "ngss": 208}
    assert len({each.code for each in EVERYTHING}) == len(EVERYTHING)


def test_every_record_has_a_domain_a_text_and_keywords():
    for each in EVERYTHING:
        assert all((each.domain, each.description, each.keywords, each.grades)), each.code
        assert each.wording == ("official" if each.system == "bncc" else "summary")
        assert (each.core_idea is not None) == (each.system == "ngss")


def test_no_two_standards_of_a_grade_share_a_summary():
    summaries = Counter((each.grade, each.description) for each in EVERYTHING if each.wording == "summary")
    assert [summary for summary, times in summaries.items() if times > 1] == []


def test_every_tag_joins_a_real_code_to_a_real_concept():
    tagged = [code for line in data_lines("concepts.txt") for code in line.partition(":")[0].split()]
    assert len(tagged) == len(set(tagged))
    assert set(tagged) <= {each.short_code for each in EVERYTHING}
    assert [tag for each in EVERYTHING for tag in each.concepts if not concepts.exists(tag)] == []


def test_all_mathematical_content_is_tagged():
    untagged = [each.short_code for each in EVERYTHING if each.subject == "math" and not each.concepts]
    assert untagged == [f"MP{number}" for number in range(1, 9)]


def test_every_spelling_of_every_code_finds_that_standard_and_no_other():
    for each in EVERYTHING:
        assert codes.looks_like_code(each.short_code), each.code
        assert catalogue.find(each.code) is each
        for key in codes.keys(each.short_code):
            assert catalogue.find(key) is each, key
        assert each.parent is None or each in catalogue.under(each.parent)


@pytest.mark.parametrize(
    ("typed", "short_code"),
    [
        ("CCSS.MATH.CONTENT.6.RP.A.1", "6.RP.A.1"),
        ("CCSS.Math.Content.6.RP.A.3a", "6.RP.A.3a"),
        ("6.rp.1", "6.RP.A.1"),
        ("6.RP.A.3.a", "6.RP.A.3a"),
        (" 6 RP 3(a).\n", "6.RP.A.3a"),
        ("CCSS.MATH.CONTENT.HSA.REI.B.4.B", "HSA-REI.B.4b"),
        ("A–REI.4", "HSA-REI.B.4"),
        ("G-CO.10", "HSG-CO.C.10"),
        ("K.CC.1", "K.CC.A.1"),
        ("CCSS.Math.Practice.MP1", "MP1"),
        ("CCSS.ELA-LITERACY.RL.6.1", "RL.6.1"),
        ("ccss.ela-literacy.ccra.r.1", "CCRA.R.1"),
        ("RL.9.1", "RL.9-10.1"),
        ("ms ps1 1", "MS-PS1-1"),
        ("NGSS K-2-ETS1-1", "K-2-ETS1-1"),
        ("(ef06ma01)", "EF06MA01"),
        ("EM13MAT101", "EM13MAT101"),
    ],
)
def test_codes_resolve_as_people_write_them(typed, short_code):
    assert catalogue.find(typed).short_code == short_code


@pytest.mark.parametrize("typed", ["6.RP.B.1", "7.EE.B.9", "EF06MA99", "MS-PS1-12"])
def test_a_code_that_does_not_exist_is_still_seen_as_a_code(typed):
    assert catalogue.find(typed) is None
    assert codes.looks_like_code(typed)
    assert catalogue.unknown_code(typed).problem.suggestions


@pytest.mark.parametrize(
    "typed", ["", "fractions", "3 forms", "2 factors of 12", "6 graphs 2", "5 g in kg 1", "1 " * 500]
)
def test_ordinary_words_are_no_code(typed):
    assert not codes.looks_like_code(typed)


def test_a_heading_gives_what_lies_under_it():
    assert [each.short_code for each in catalogue.under("7.EE.B.4")] == ["7.EE.B.4", "7.EE.B.4a", "7.EE.B.4b"]
    assert len(catalogue.under("7.EE")) == 6
    assert len(catalogue.under("MS-PS1")) == 6
    assert [each.short_code for each in catalogue.under("RL.6.1")] == ["RL.6.1"]


def test_a_grade_matches_every_band_that_holds_it():
    assert catalogue.find("MS-PS1-1") in catalogue.objectives("ngss", "chemistry", 7)
    assert catalogue.find("EF67LP01") in catalogue.objectives("bncc", "portuguese", 7)
    assert catalogue.find("EF67LP01") not in catalogue.objectives("bncc", "portuguese", 8)
    assert catalogue.find("EM13MAT101").grade == "10-12"


def test_mathematics_loads_no_other_volume():
    script = (
        "import sys; from examloom_curricula.standards import catalogue\n"
        "assert catalogue.objectives('ccss', 'math', 7)\n"
        "assert catalogue.contents.cache_info().currsize == 1 and 'bncc' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
