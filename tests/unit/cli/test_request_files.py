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
        f"```yaml\n{CLEAN}```\n".replace(": ", ":\u00a0").encode(),
        f"// For class 7A\n{json.dumps(FIELDS, indent=2)}".encode(),
        CLEAN.replace("\n", "\r").encode("mac-roman"),
    ],
    ids=[
        "bom-crlf",
        "utf-16",
        "windows-1252",
        "other-spellings",
        "empty-values",
        "json",
        "envelope",
        "pasted",
        "comment",
        "old-mac",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, data):
    assert brief_from(tmp_path, data) == brief_from(tmp_path, CLEAN.encode())


def test_files_are_found_beside_the_request_or_in_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    (tmp_path / "request").write_text("logo: ~/logo.png\nmaterial: story.txt\n")
    fields = read_request_file(tmp_path / "request")
    assert fields == {"logo": tmp_path / "home/logo.png", "material": [tmp_path / "story.txt"]}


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
        (CLEAN + "topic: Frações\n", "'topic' twice"),
        ('{"grade": 7, "grade": 8}', "'grade' twice"),
        ("{\\rtf1 country: Brazil}", "not a text file"),
    ],
    ids=["misspelt", "colon", "no-fields", "too-large", "nested", "twice", "twice-in-json", "rtf"],
)
def test_a_faulty_file_is_refused_with_its_cause(tmp_path, text, said):
    with pytest.raises(Refusal, match=said):
        brief_from(tmp_path, text.encode())
