from examloom_designer.catalog import all_skills
from examloom_designer.samples import suited_classes
from examloom_validator.proof import prove


def test_a_claim_about_a_story_quotes_only_its_conclusion():
    skill = next(each for each in all_skills() if each.id == "percent_of_amounts")
    form = next(each for each in skill.forms if each.name == "sale.justify")
    _, pupils = suited_classes(skill, form, ["en-US"])[0]
    for seed in range(6):
        question = skill.question(form, "hard", pupils, str(seed))
        facts, claim = question.stem.split("“")
        assert "%" in facts
        assert "%" not in claim
        assert prove(question, "en-US").verification == "proved"
