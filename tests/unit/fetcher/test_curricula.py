import subprocess
import sys
from datetime import date

import pytest
import yaml

from examloom_contracts.errors import Refusal
from examloom_contracts.fetch import FetchCurriculum
from examloom_fetcher import registry
from examloom_fetcher.assembly import assemble
from examloom_fetcher.bloom import bloom_level
from examloom_fetcher.classes import classrooms, file_stem
from examloom_fetcher.enrichment import enrich
from examloom_fetcher.readers.strategies import Document, read_document
from examloom_fetcher.revision import changes, with_edits
from examloom_fetcher.validation import completeness, validate
from examloom_fetcher.yaml_file import read_curriculum, template, write_curriculum
from examloom_school.countries import countries
from tests.support.fetcher import EQUATIONS, HESSEN, PERCENT, WORD_PROBLEMS, classroom, plan_page


def fetched(*objectives, **fields):
    reading = read_document(Document(plan_page(*objectives)))
    return assemble(reading, classroom(**fields), "plan.html", "de", date(2026, 1, 1))


def edited(curriculum, change):
    data = yaml.safe_load(write_curriculum(curriculum))
    change(data["topics"][0]["learning_objectives"])
    return read_curriculum(yaml.safe_dump(data).encode(), "edited.yaml")[0]


def texts_of(curriculum):
    return [one.text_de for one in curriculum.objectives()]


def test_an_objective_has_its_reference_level_concept_and_provenance_but_no_translation():
    first = next(fetched().objectives())
    assert (first.curriculum_ref, first.bloom_level, first.wording) == (
        "7.1 Gleichungen",
        "Apply",
        "official",
    )
    assert "linear_equations" in first.concepts
    assert (first.provenance.source, first.text_en) == ("plan.html", "")


def test_a_document_for_another_grade_is_refused_and_one_for_another_subject_is_flagged():
    with pytest.raises(Refusal, match="for grade 7, but none for grade 9"):
        fetched(grade=9)
    assert "another subject" in fetched(subject="Geschichte").curriculum_metadata.warnings[0]


def test_completeness_counts_only_what_is_there_and_our_additions_are_marked():
    bare, rich = fetched(), enrich(fetched(), classroom())
    assert (completeness(bare), completeness(rich)) == (55, 85)
    assert "only 55 % complete" in validate(bare).warnings[-1]
    assert "Examloom" in rich.topics[0].terminology["source"]


def test_the_yaml_reads_back_as_it_was_written():
    curriculum = enrich(fetched(), classroom())
    assert read_curriculum(write_curriculum(curriculum), "grade_7.yaml") == (curriculum, classroom())


def test_edits_follow_their_objective_when_the_source_inserts_one_before_it():
    def change(objectives):
        objectives[0]["description"] = "mit Probe"
        del objectives[1]
        objectives.append({"text_de": "erfinden eigene Zahlenrätsel"})

    base = fetched(EQUATIONS, WORD_PROBLEMS)
    merged = with_edits(fetched(PERCENT, EQUATIONS, WORD_PROBLEMS), base, edited(base, change))
    assert texts_of(merged) == [PERCENT, EQUATIONS, "erfinden eigene Zahlenrätsel"]
    assert [one.description for one in merged.objectives()] == ["", "mit Probe", ""]
    assert validate(merged).valid


def test_an_edited_objective_survives_its_removal_from_the_source():
    base = fetched(EQUATIONS, WORD_PROBLEMS)
    merged = with_edits(
        fetched(WORD_PROBLEMS), base, edited(base, lambda ones: ones[0].update(description="x"))
    )
    assert sorted(texts_of(merged)) == [EQUATIONS, WORD_PROBLEMS]
    assert validate(merged).valid


def test_a_diff_ignores_renumbering():
    found = changes(fetched(EQUATIONS, WORD_PROBLEMS), fetched(PERCENT, EQUATIONS, WORD_PROBLEMS))
    assert [(change.kind, change.after) for change in found] == [("added", PERCENT)]


def test_the_template_is_refused_while_empty_and_works_once_filled_in():
    blank = template(classroom()).decode()
    with pytest.raises(Refusal, match="has no text"):
        read_curriculum(blank.encode(), "mine.yaml")
    filled = blank.replace('text_de: ""', f"text_de: {PERCENT}").replace("\n", "\r\n")
    curriculum, _ = read_curriculum(filled.encode("cp1252"), "mine.yaml")
    assert (texts_of(curriculum), curriculum.curriculum_metadata.origin) == ([PERCENT], "user")


MULTIPLYING = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "- a",
        "a: [",
        "topics: []",
        "curriculum: 3",
        "[" * 50_000,
        MULTIPLYING,
        "&a {a: *a}",
        "a: !!python/none x",
    ],
    ids=range(9),
)
def test_a_file_that_is_no_curriculum_is_refused_by_name(text):
    with pytest.raises(Refusal, match=r"mine\.yaml"):
        read_curriculum(text.encode(), "mine.yaml")


def test_every_region_has_a_portal_and_addresses_are_built_for_a_class():
    for country in countries():
        for region in country.regions.values():
            room = classroom().model_copy(update={"country_code": country.code, "region_code": region.code})
            assert registry.publisher(room).portal.startswith("https://")
    bayern = classroom(region="Bayern", subject="Biologie", grade=5)
    assert registry.publisher(bayern).address(bayern).endswith("/fachlehrplan/gymnasium/5/nt_gym")
    assert registry.publisher(classroom()).address(classroom()) is None


def test_several_grades_can_be_named_and_each_has_its_file():
    rooms = classrooms(FetchCurriculum(**HESSEN | {"region": "Thüringen"}, grades=["5-7", "Klasse 9"]))
    assert [room.grade for room in rooms] == [7, 5, 6, 9]
    assert file_stem(rooms[0]) == "data/curriculum/germany/thueringen/gymnasium/mathematik/grade_7"


@pytest.mark.parametrize(
    ("text", "language", "level"),
    [
        ("Recognise the coins in a purse", "en", "Remember"),
        ("Demonstrate an understanding of tides", "en", "Understand"),
        ("Identify and analyse the causes of a war", "en", "Analyze"),
        ("Write numbers to 100", "en", "Apply"),
        ("Write a short story", "en", "Create"),
        ("the Tudors", "en", None),
        ("stellen Daten in Diagrammen dar", "de", "Understand"),
        ("wägen Vor- und Nachteile ab", "de", "Evaluate"),
        ("Texte in Abschnitte gliedern", "de", "Analyze"),
        ("Resolver problemas com frações", "pt", "Apply"),
    ],
)
def test_bloom_levels_come_from_the_verbs(text, language, level):
    assert bloom_level(text, language) == level


def test_the_service_starts_without_the_libraries_that_only_a_fetch_needs():
    code = "import sys, examloom_fetcher.app, examloom_fetcher.refresh; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"protego", "lxml", "pypdf", "pypdfium2"}.isdisjoint(loaded.split())
