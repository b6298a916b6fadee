import hashlib
import json
import re

import pytest
from lxml import etree

from examloom_contracts.errors import Refusal
from examloom_contracts.standards import OfficialTexts
from examloom_curricula.standards import catalogue, editions
from examloom_curricula.standards.filters import read_filters
from examloom_fetcher.standards.downloads import pins
from examloom_fetcher.standards.formats import read_official
from examloom_fetcher.standards.markup import plain
from tests.support.standards import REAL_FILES, asn_json, case_package, ccss_xml, ngss_rdf

POWERS, EVIDENCE = "CCSS.MATH.CONTENT.8.EE.A.1", "CCSS.ELA-LITERACY.RI.4.1"


def read(*bodies):
    encoded = [body.encode() if isinstance(body, str) else body for body in bodies]
    return editions.with_files(
        OfficialTexts(), [file for body in encoded for file in read_official("f", body, "")]
    )


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("3<sup>2</sup>&nbsp;&times;&nbsp;3<sup>-5</sup>", "3² × 3⁻⁵"),
        ("sin<sup>2</sup>(&theta;) and <i>x</i><sup>3</sup>", "sin²(θ) and x³"),
        ("1.15<sup>1/12</sup>", "1.15^(1/12)"),
        ("<sup>1/2</sup>/<sub>1/4</sub> and <sup><i>a</i></sup>/<sub><i>b</i></sub>", "(1/2)/(1/4) and a/b"),
        ("Use pictures<sup>1</sup>, then add.<sup>2</sup>", "Use pictures, then add."),
        ("It is -3 <sup>o</sup>C when x < 3 and y &gt; 2", "It is -3 °C when x < 3 and y > 2"),
        ('See grade 1 [link to="L.1"]here[/link] for more.', "See grade 1 for more."),
        ("10. Read.&lt;br/&gt;Then read on.", "Read. Then read on."),
        ("<p>One.</p><p>Two.</p><h2>Next chapter</h2><p>Three.</p>", "One. Two."),
    ],
)
def test_markup_goes_and_meaning_stays(markup, text):
    assert plain(markup) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(encoding):
    body = ("\r\n" + ccss_xml({"CCSS.Math.Content.8.EE.A.1": "3 × 3", "": "A placeholder"})).encode(encoding)
    assert read(body).texts == {POWERS: "3 × 3"}


def test_each_format_is_recognised_by_its_content():
    case = case_package("Common Core State Standards", {"6.RP.A.3.a": "Tables"})
    table = 'code,statement,set,PEcode,performanceExpectation\nRL.6.1,"Cite, then",Common Core ELA,NA,NA\n'
    official = read(asn_json({EVIDENCE: "Refer"}), ngss_rdf({"K-2-ETS1-1": "Ask"}), case, table)
    assert official.texts == {
        EVIDENCE: "Refer",
        "K-2-ETS1-1": "Ask",
        "CCSS.MATH.CONTENT.6.RP.A.3a": "Tables",
        "CCSS.ELA-LITERACY.RL.6.1": "Cite, then",
    }


def test_a_table_is_read_after_a_spreadsheet_has_saved_it():
    table = "sep=;\r\nCode;Set;PE Code;Performance Expectation\r\n\r\nPS1;NGSS;MS-PS1-1;Atoms\r\n"
    assert read(table).texts == {"MS-PS1-1": "Atoms"}


def test_the_owners_file_outranks_a_transcription_in_either_order():
    owners, copy = ccss_xml({POWERS: "Owners"}), asn_json({POWERS: "Copy", EVIDENCE: "Gap"})
    assert read(owners, copy).texts == read(copy, owners).texts == {POWERS: "Owners", EVIDENCE: "Gap"}


def test_a_newer_file_replaces_an_older_one_and_its_source():
    official = read(ccss_xml({POWERS: "Old"}), ccss_xml({POWERS: "New"}))
    assert (official.texts, len(official.files)) == ({POWERS: "New"}, 1)
    assert "National Governors Association" in official.files[0].source.notice


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", "no_standards"),
        (b"%PDF-1.7 \xff\x00", "no_standards"),
        (b"<html><body>404</body></html>", "no_standards"),
        (b'{"habilidades": []}', "no_standards"),
        (b'[1, null, {"CCSS": {"dotNotation": 7}}]', "no_standards"),
        (asn_json({"EF06MA01": "Not the BNCC's text"}), "no_standards"),
        (ngss_rdf({"MS-PS1-1": "An element"}, label="Core Idea"), "no_standards"),
        (case_package("A state's own standards", {"6.RP.A.1": "Reworded"}), "no_standards"),
        (b"PK\x03\x04", "unknown_format"),
        (ccss_xml({POWERS: "Cut off"})[:-30], "damaged_file"),
        (b"[" * 100_000, "damaged_file"),
        (ccss_xml({POWERS: "long " * 2000}), "statement_too_long"),
    ],
    ids=range(12),
)
def test_other_files_are_refused(body, code):
    with pytest.raises(Refusal) as refused:
        read(body)
    assert refused.value.problem.code == code


def test_an_entity_does_not_pull_in_a_local_file(tmp_path):
    (tmp_path / "note.txt").write_text("private")
    doctype = f'<!DOCTYPE x [<!ENTITY note SYSTEM "{(tmp_path / "note.txt").as_uri()}">]><LearningStandards>'
    body = ccss_xml({POWERS: "Text NOTE"}).replace("<LearningStandards>", doctype).replace("NOTE", "&note;")
    assert read(body).texts == {POWERS: "Text"}


@pytest.fixture(scope="module")
def real(shared):
    return read(*((shared / "sources" / name).read_bytes() for name in REAL_FILES))


def test_the_pins_are_the_real_files(shared):
    hashes = [hashlib.sha256((shared / "sources" / name).read_bytes()).hexdigest() for name in REAL_FILES]
    assert [pin.sha256 for pin in pins()] == hashes


def test_the_catalogue_has_exactly_the_codes_and_grades_of_the_real_files(shared):
    sources, grades = shared / "sources", {}
    for row in json.loads((sources / "ccss/CC-literacy-0.8.0.json").read_bytes()):
        grades[row["CCSS"].get("dotNotation")] = row["gradeLevels"]
    for name in ("ccss/math.xml", "ccss/ela.xml"):
        for item in etree.parse(sources / name).iter("LearningStandardItem"):
            grades[item.findtext(".//StatementCode")] = [level.text for level in item.iter("GradeLevel")]
    for item in etree.parse(sources / "ngss/NGSS.xml").iter("{*}Statement"):
        if item.findtext("{*}statementLabel") == "Performance Expectation":
            levels = [level.values()[0].rpartition("/")[2] for level in item.iter("{*}educationLevel")]
            grades[item.findtext("{*}statementNotation")] = levels
    published = {
        code.upper(): sorted(0 if level.startswith("K") else int(level) for level in levels)
        for code, levels in grades.items()
        if code
    }
    assert {each.code.upper(): list(each.grades) for each in read_filters("us").objectives()} == published


def test_the_real_files_give_every_standard_clean_text(real):
    assert [(part.official, part.total) for part in editions.coverage(real)] == [
        (517, 517),
        (1019, 1019),
        (208, 208),
    ]
    assert "3² × 3⁻⁵" in real.texts[POWERS]
    assert [code for code, text in real.texts.items() if re.search(r"</|&\w+;|\[link|\.[¹²³]", text)] == []
    for each in catalogue.objectives("ccss", "math"):
        assert each.advanced == real.texts[each.code].startswith("(+)") or each.parent


def test_no_summary_shares_eight_words_in_a_row_with_any_official_text(real):
    def runs(text):
        words = re.findall(r"[^\W_]+", text.lower())
        return {" ".join(words[at : at + 8]) for at in range(len(words) - 7)}

    official = set().union(*map(runs, real.texts.values()))
    shared_runs = {
        each.short_code: found
        for each in read_filters("us").objectives()
        if (found := runs(" ".join((each.description, *each.keywords))) & official)
    }
    assert shared_runs == {}


@pytest.mark.parametrize(
    ("name", "count"), [("case/ccss-math-2010.json", 517), ("ccss/allStandards.csv", 1694)]
)
def test_other_real_editions_are_read_too(shared, name, count):
    assert len(read((shared / "sources" / name).read_bytes()).texts) == count
