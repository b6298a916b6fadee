import jsonschema
import pytest
from pydantic import ValidationError

from examloom_contracts.standards import CurriculumLookup
from examloom_curricula.standards.index import Index
from examloom_curricula.standards.providers import (
    BNCCProvider,
    CurriculumProvider,
    UnifiedCurriculumProvider,
    USStandardsProvider,
)
from examloom_curricula.standards.tool import curriculum_lookup, tool_definition


def look_up(**arguments):
    return curriculum_lookup(CurriculumLookup.model_validate(arguments), UnifiedCurriculumProvider().indexes)


def short_codes(**arguments):
    return [each.short_code for each in look_up(**arguments).objectives]


@pytest.mark.parametrize("kind", [BNCCProvider, USStandardsProvider, UnifiedCurriculumProvider])
def test_each_provider_keeps_the_protocol(kind):
    assert isinstance(kind(), CurriculumProvider)


async def test_the_brazilian_provider_searches_gets_and_lists_the_bncc_alone():
    provider = BNCCProvider()
    found = await provider.search("numeros naturais", grade="6o Fundamental II")
    assert "EF06MA01" in [each.code for each in found[:3]]
    assert all(each.system == "bncc" and 6 in each.grades for each in found)
    assert (await provider.get_by_code("EF06MA01")).description.startswith("Comparar, ordenar")
    assert await provider.get_by_code("MS-PS1-1") is None
    assert len(await provider.list_standards()) == 1721


async def test_the_us_provider_searches_gets_and_lists_ccss_and_ngss():
    provider = USStandardsProvider()
    found = await provider.search("ratio", grade="Grade 6", system="ccss")
    assert found[0].code.startswith("CCSS.MATH.CONTENT.6.RP.")
    assert {each.system for each in found} == {"ccss"}
    assert (await provider.get_by_code("MS-PS1-1")).grade == "6-8"
    listed = await provider.list_standards(system="ngss")
    assert len(listed) == 208
    assert listed == sorted(listed)
    assert await provider.search("ratio", system="klingon") == []


@pytest.mark.parametrize(
    "query", ["fractions", "frações", "fracoes", "Fração", "Bruchrechnung", "Brüche", "fractoins"]
)
@pytest.mark.parametrize("grade", ["5o Fundamental I", "5th grade", "Klasse 5", "Year 6"])
async def test_fractions_find_both_countries_in_any_language(query, grade):
    provider = UnifiedCurriculumProvider([BNCCProvider(), USStandardsProvider()])
    found = (await provider.search(query, grade=grade))[:10]
    assert {"bncc", "ccss"} == {each.system for each in found}
    assert all(5 in each.grades and each.subject == "math" for each in found)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"query": "lineare Gleichungen", "grade_level": 7}, {"EF07MA18", "7.EE.B.4a"}),
        ({"query": "Satz des Pythagoras"}, {"EF09MA14", "8.G.B.7"}),
        ({"query": "fotossíntese", "grade_level": "7", "subject": "Ciências"}, {"MS-LS1-6"}),
        ({"query": "atoms molecules models", "curriculum_system": "NGSS"}, {"MS-PS1-1"}),
        ({"query": "French Revolution", "subject": "Social Studies"}, {"EF08HI04"}),
        ({"query": "juros compostos", "grade_level": "1a serie EM"}, {"EM13MAT303"}),
        ({"query": "semicolon", "subject": "Língua Portuguesa"}, {"L.9-10.2a"}),
        ({"query": "simple past", "subject": "English", "curriculum_system": "bncc"}, {"EF07LI18"}),
        ({"query": "A ladder leans on a wall. Find the hypotenuse of the right triangle."}, {"8.G.B.7"}),
    ],
)
def test_a_topic_finds_its_standards(arguments, expected):
    assert expected <= set(short_codes(**arguments))


@pytest.mark.parametrize("grade", ["Pre-K", "creche"])
def test_a_grade_that_one_system_alone_has_searches_that_system(grade):
    assert {each.system for each in look_up(query="desenhos sons", grade_level=grade).objectives} == {"bncc"}


def test_a_subject_reaches_its_equivalents_and_nothing_else():
    def subjects(subject):
        return {
            (each.system, each.subject)
            for each in look_up(query="ler texto reading", subject=subject, max_results=50).objectives
        }

    assert subjects("ELA") == subjects("Portugues") == {("ccss", "ela"), ("bncc", "ela")}
    assert subjects("Matematica e suas Tecnologias") == {("ccss", "math"), ("bncc", "math")}


def test_a_code_as_the_query_gives_that_standard():
    assert short_codes(query="7.ee.4") == ["7.EE.B.4", "7.EE.B.4a", "7.EE.B.4b"]


def test_an_empty_query_lists_what_the_filters_let_through():
    assert look_up(query=" ", curriculum_system="ngss", grade_level="6-8").total_matches == 59


def test_the_result_counts_matches_repeats_the_filters_and_gives_credit():
    result = look_up(query="fractions", grade_level="5", subject="", max_results=6)
    assert result.returned == len(result.objectives) == 6 < result.total_matches
    assert result.filters_applied.model_dump() == {
        "grade_level": "5",
        "curriculum_system": None,
        "subject": None,
    }
    assert result.message is None
    assert any("CC BY 4.0" in notice for notice in result.notices)
    assert any("National Governors Association" in notice for notice in result.notices)


def test_the_older_argument_names_still_work():
    result = look_up(standard="US", grade="6th grade", topic="ratio")
    assert result == look_up(curriculum_system="US", grade_level="6th grade", query="ratio")
    assert {each.system for each in result.objectives} == {"ccss"}


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"query": "ratio", "curriculum_system": "klingon"}, "bncc, ccss, ngss"),
        ({"query": "ratio", "grade_level": "adult education"}, "Unknown grade"),
        ({"query": "ratio", "subject": "Latin"}, "no subject 'Latin'"),
        ({"query": "xyzzy"}, "No standard matches"),
        ({"query": "cats"}, "No standard matches"),
        ({"query": "7.EE.B.9"}, "No standard has the code"),
        ({"query": "EF06MA01", "grade_level": "9"}, "grade 6"),
    ],
)
def test_an_empty_list_comes_with_its_reason(arguments, told):
    result = look_up(**arguments)
    assert (result.objectives, result.total_matches, result.returned) == ((), 0, 0)
    assert told in result.message


@pytest.mark.parametrize("arguments", [{"max_results": 0}, {"max_results": 51}, {"query": "x" * 20_001}])
def test_arguments_past_the_limits_are_refused(arguments):
    with pytest.raises(ValidationError):
        look_up(**{"query": "ratio"} | arguments)


def test_the_tool_schemas_describe_real_arguments_and_results():
    tool = tool_definition()
    arguments = {
        "query": "ratio",
        "grade_level": "6",
        "subject": None,
        "curriculum_system": "ccss",
        "max_results": 3,
    }
    assert tool["name"] == "curriculum_lookup"
    assert set(tool["inputSchema"]["properties"]) == set(arguments)
    jsonschema.validate(arguments, tool["inputSchema"])
    jsonschema.validate(look_up(**arguments).model_dump(mode="json"), tool["outputSchema"])
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"grade_level": "6"}, tool["inputSchema"])


async def test_a_stored_index_answers_like_a_fresh_one():
    fresh = USStandardsProvider()
    stored = USStandardsProvider(Index.model_validate_json(fresh.indexes[0].model_dump_json()))
    assert await stored.search("volume of a cone") == await fresh.search("volume of a cone") != []
