import pytest

from examloom_school.glossary import concepts
from examloom_school.glossary.matching import mentioned, read, resolve, translations
from examloom_school.glossary.words import terms


def test_every_line_is_a_concept_of_its_own_with_three_languages():
    lines = sum(len((concepts.DATA / f"{f}.txt").read_text("utf-8").splitlines()) for f in concepts.FIELDS)
    assert len(concepts.all_concepts()) == lines
    for concept in concepts.all_concepts():
        assert len(concept.columns) == 3, concept.id
        assert concept.category.isascii()
        assert concept.category.isalpha()


@pytest.mark.parametrize("locale", ["de", "en-US", "en-GB", "pt"])
def test_every_name_leads_back_to_its_concept(locale):
    for concept in concepts.all_concepts():
        subject = {"literacy": "portuguese", "earth": "science"}.get(concept.subject, concept.subject)
        assert concept.id in read(concept.name(locale), subject, locale[:2]).concepts, concept.name(locale)


def test_a_concept_can_be_part_of_two_others():
    assert "area_triangles" in set(concepts.descendants("area")) & set(concepts.descendants("triangles"))
    assert concepts.ancestors("area_triangles")[:2] == ("area", "geometry")
    assert concepts.root("area_triangles") == "geometry"


def test_british_names_differ_where_schools_say_otherwise():
    radicals = concepts.get("simplify_radicals")
    assert (radicals.name("en-US"), radicals.name("en-GB")) == ("Simplifying radicals", "Surds")


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("pt", "fração", "FRACOES"),
        ("pt", "decimal", "decimais"),
        ("pt", "multiplicação", "multiplicar"),
        ("de", "Brüche", "Bruchrechnung"),
        ("de", "Flaeche", "Dreiecksflächen"),
        ("en", "fraction", "Fractions"),
    ],
)
def test_search_terms_join_the_forms_of_a_word(language, one, other):
    assert terms(one, language)[0] in terms(other, language)


def test_search_terms_leave_out_stop_words():
    assert terms("the area of a circle", "en") == terms("area circle", "en")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sie addieren und subtrahieren ungleichnamige Brüche.", ("add_subtract_fractions",)),
        ("lösen lineare Gleichungssysteme mit zwei Unbekannten", ("linear_systems",)),
        ("Use the Pythagorean theorem to find a side.", ("pythagoras",)),
        ("Resolver problemas com equações polinomiais de 2º grau.", ("quadratic_equations",)),
        ("Explain what the words mean in a range of situations over time.", ()),
    ],
)
def test_a_text_mentions_its_longest_terms_and_no_everyday_words(text, expected):
    assert mentioned(text, subject="math") == expected


@pytest.mark.parametrize(
    ("typed", "subject", "expected"),
    [
        ("Linaer equatons", "math", {"linear_equations"}),
        ("EQUACOES DE PRIMEIRO GRAU", "math", {"linear_equations"}),
        ("Brueche kuerzen", "math", {"equivalent_fractions"}),
        ("Bruchaddition", "math", {"add_subtract_fractions"}),
        ("Zählen bis 20", "math", {"counting"}),
        ("Achsen- und Punktsymmetrie", "math", {"line_symmetry", "rotational_symmetry"}),
        ("Multiplying and dividing fractions", "math", {"multiply_fractions", "divide_fractions"}),
        ("Kreis und Winkel", "math", {"circles", "angles"}),
        ("Geometrie: Winkel", "math", {"angles"}),
        ("Plus und Minus im Zahlenraum 20", "math", {"add_subtract"}),
        ("Fraction word problems", "math", {"fractions"}),
        ("Simple past, present progressive", "english", {"simple_past", "present_progressive"}),
        ("Geschwindigkeit", "physics", {"speed"}),
        ("Quidditch", "math", set()),
        ("Brüche", "ethics", set()),
        ("", "math", set()),
    ],
)
def test_typed_topics_resolve(typed, subject, expected):
    assert set(resolve(typed, subject)) == expected


def test_a_topic_is_translated_through_its_concept():
    assert "Frações" in translations("Bruchrechnung", "pt")
    assert "Fractions" in translations("frações", "en")
