import json
from datetime import date

import pytest

from benchmarks.bloom import accuracy
from benchmarks.extraction import COUNTS, count, measure
from examloom_curricula import builtin, tagging, topics
from examloom_fetcher.assembly import assemble
from examloom_fetcher.outline_concepts import with_outline_concepts
from examloom_fetcher.readers.strategies import Document, read_document
from examloom_fetcher.yaml_file import read_curriculum
from tests.support.fetcher import classroom

ENGLAND = {"country": "UK", "region": "England", "school_type": None}


@pytest.mark.parametrize("name", COUNTS)
def test_the_objectives_found_match_the_document_s_count(shared, name):
    statements, _, _ = measure(shared / "sources" / name)
    for what, picks, true in COUNTS[name]:
        assert count(statements, what, picks) == pytest.approx(true, rel=0.1 if name.endswith(".pdf") else 0)
    broken = [
        one.text for one in statements if name.endswith(".pdf") and one.text.count("(") != one.text.count(")")
    ]
    assert not broken


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("de-bayern/gymnasium-7-mathematik.html", {"region": "Bayern"}),
        ("uk-england/mathematics-programmes-of-study.html", ENGLAND | {"grade": 4}),
        ("uk-england/Mathematics_KS3_2021.pdf", ENGLAND | {"grade": 8}),
        ("case/ccss-math-2010.json", {"country": "USA", "region": None, "school_type": None, "grade": 8}),
    ],
)
def test_the_official_text_of_a_built_in_outline_keeps_all_its_topics(shared, name, fields):
    room = classroom(**fields)
    outline, reading = builtin.find(room), read_document(Document((shared / "sources" / name).read_bytes()))
    joined = with_outline_concepts(assemble(reading, room, name, reading.language, date(2026, 1, 1)), outline)
    assert {one.wording for one in joined.objectives()} == {"official"}
    for topic in topics.topic_names(outline):
        before, after = (
            topics.select(tagging.tagged(one, room), topic, room, "en") for one in (outline, joined)
        )
        assert set(before.objectives) <= set(after.objectives)


def test_both_sample_layouts_are_imported(shared):
    read = [
        read_curriculum(path.read_bytes(), path.name) for path in sorted(shared.glob("samples/curricula/*"))
    ]
    assert [(room.region, len(list(one.objectives()))) for one, room in read] == [
        ("Bayern", 4),
        ("Niedersachsen", 20),
    ]


def test_bloom_levels_agree_with_the_coder_on_the_held_out_half(shared):
    lines = (shared / "eval/bloom-objectives/objectives.jsonl").read_text(encoding="utf-8").splitlines()
    assert accuracy([row for row in map(json.loads, lines[1::2]) if len(row["levels"]) == 1]) >= 0.78
