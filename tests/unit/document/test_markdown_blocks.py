from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from examloom_contracts.errors import Refusal
from examloom_document import markup
from examloom_document.attachments import own_pictures
from examloom_document.blocks import AnswerSpace, Comment, Heading, Item, Items, Paragraph, Picture, Table
from examloom_document.labels import question_heading
from examloom_document.scanning import scan
from examloom_document.source import decode, split_front_matter

TEXT = "# Größe\n\nLöse für Müller: ação.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac-roman"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


@pytest.mark.parametrize(
    ("data", "code"),
    [(b"%PDF-1.7", "not_markdown"), (b"PK\x03\x04", "not_markdown"), (b"a" * 1_000_001, "file_too_large")],
    ids=["pdf", "docx", "large"],
)
def test_other_files_are_refused_by_name(data, code):
    with pytest.raises(Refusal, match=r"test\.md") as refused:
        decode(data, "test.md")
    assert refused.value.problem.code == code


def test_front_matter_that_is_not_quite_yaml_is_still_read():
    source = split_front_matter("---\ntitle: Test: Fractions\ntheme: minimal\n---\nText")
    assert (source.front_matter["title"], source.body, source.first_line) == ("Test: Fractions", "Text", 5)


def test_text_between_two_rules_is_no_front_matter():
    assert split_front_matter("---\nRead this first.\n---\n").front_matter == {}


def test_a_date_is_no_list_but_a_list_may_follow_its_prompt_directly():
    assert scan("3. Mai ist ein Feiertag.\n- [ ] A) ja\n- [x] B) nein") == [
        Paragraph("3. Mai ist ein Feiertag."),
        Items((Item("A)", "ja", False), Item("B)", "nein", True))),
    ]


def test_lines_to_write_on_are_counted_however_they_are_typed():
    blocks = scan(
        "Why?\n______\n\n\\_\\_\\_\\_\\_\n\\hrulefill\n## Next\n<!-- squares -->\n_____", first_line=10
    )
    assert blocks == [Paragraph("Why?"), AnswerSpace(3), Heading(2, "Next"), AnswerSpace(1, "squares")]
    assert [block.line for block in blocks] == [10, 11, 15, 17]


def test_a_ragged_table_loses_no_cell():
    assert scan("| a |\n|--:|\n| $P(1\\|2)$ | b |") == [
        Table(("a", ""), (("$P(1|2)$", "b"),), ("right", "left"))
    ]


def test_a_comment_stays_hidden_over_several_lines():
    assert scan("Text <!-- the answer\n\nis 5 -->\n<!-- note -->") == [Paragraph("Text "), Comment("note")]


def test_a_picture_within_a_paragraph_follows_it():
    assert scan("See ![a dot](dot.png)") == [Paragraph("See"), Picture("a dot", "dot.png")]


@pytest.mark.parametrize(
    ("heading", "name", "title", "points"),
    [
        ("Aufgabe 2 [⭐⭐ Mittel - 2,5 Punkte]", "Aufgabe 2", "", "2.5"),
        ("📋 Teil A: Objekte (12 Punkte - Leicht)", "Teil A", "Objekte", "12"),
        ("Questão 10 – Frações (1 ponto)", "Questão 10", "Frações", "1"),
        ("Question 3 [4 marks]", "Question 3", "", "4"),
    ],
)
def test_question_headings_are_understood_in_each_language(heading, name, title, points):
    found = question_heading(heading)
    assert (found.name, found.title, found.worth.points) == (name, title, Decimal(points))


WORDS = [
    "3. Mai",
    "a)",
    "# x",
    "2*3*4",
    "a_b",
    "<b>",
    "&amp;",
    r"\$5",
    "$x<y$",
    r"$5\,\%$",
    "**bold**",
    "___",
    "- x",
]
WORDS += ["[a](b)", "`c`", "|", "R\\$ 5", "$R$", "5", "~~x~~", "<br>"]


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=6), st.sampled_from([" ", "\n", "\n\n"]))
def test_item_text_survives_the_trip_through_markdown(words, separator):
    text = separator.join(["Start", *words, "end"])
    blocks = scan(markup.paragraphs(text))
    assert all(isinstance(block, Paragraph | AnswerSpace) for block in blocks)
    assert markup.item_text(markup.paragraphs(text)) == text
    assert markup.item_text(markup.line(text)) == text


def test_only_pictures_in_or_below_the_folder_of_the_test_are_its_own(tmp_path):
    folder = tmp_path / "test"
    (folder / "figures").mkdir(parents=True)
    for path in (tmp_path / "outside.png", folder / "figures" / "my dot.png", folder / "notes.txt"):
        path.write_bytes(b"x")
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    paths = ["figures/my%20dot.png", "../outside.png", str(tmp_path / "outside.png"), "link.png", "notes.txt"]
    (folder / "test.md").write_text("\n".join(f"![]({path})" for path in paths))
    assert list(own_pictures(folder / "test.md")) == ["figures/my%20dot.png"]
