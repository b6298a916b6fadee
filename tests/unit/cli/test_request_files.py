import json

import pytest

from examloom.request_fields import read_fields, read_request_file
from examloom_contracts.errors import Refusal
from examloom_school.resolve import resolve_request

CLEAN = "country: Brazil\nsubject: Matemática\ngrade: 7\ntopic: Equações\nschool_name: Escola São João\n"
FIELDS = dict(line.split(": ") for line in CLEAN.splitlines())


def brief_from(tmp_path, data):
    (tmp_path / "request").write_bytes(data)
    return resolve_request(read_fields(read_request_file(tmp_path / "request")))


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("school_name", "School-Name")
        .replace("topic: Equações", "topics:\n\t- Equações")
        .encode(),
        (CLEAN + "region:\nseed: null\n").encode(),
        json.dumps(FIELDS | {"grade": 7.0}, indent="\t").encode(),
        json.dumps({"message_id": "a", "payload": FIELDS}).encode(),
    ],
    ids=["bom-crlf", "utf-16", "windows-1252", "other-spellings", "empty-values", "json", "envelope"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, data):
    assert brief_from(tmp_path, data) == brief_from(tmp_path, CLEAN.encode())


def test_yaml_does_not_turn_words_into_numbers_or_truth_values(tmp_path):
    brief = brief_from(tmp_path, (CLEAN + "title: 1:30\naids: no\n").encode())
    assert (brief.title, brief.calculator) == ("1:30", False)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (CLEAN + "duraton: 30\n", "no field 'duraton'"),
        (CLEAN + "title: Prova: 1\n", "line 6"),
        ("just words", "holds no fields"),
        ("#" * 300_000, "256 KiB"),
        (CLEAN + "skills: [[a], {b: c}]\n", "skills"),
    ],
    ids=["misspelt", "colon", "no-fields", "too-large", "nested"],
)
def test_a_faulty_file_is_refused_with_its_cause(tmp_path, text, said):
    with pytest.raises(Refusal, match=said):
        brief_from(tmp_path, text.encode())
