"""Prints a skill's questions with their keys: `python benchmarks/preview.py two_step_equations`."""

import argparse
from random import Random

from examloom_designer.authoring.draw import LEVELS
from examloom_designer.catalog import all_skills
from examloom_designer.samples import LOCALES, as_text, suited_classes
from examloom_school.difficulty import assess
from examloom_school.timing import estimate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skills", nargs="+", help="ids or folders")
    parser.add_argument("--form", default="", help="a part of the form's name")
    parser.add_argument("--level", choices=LEVELS)
    parser.add_argument("--locale", choices=LOCALES, help="by default each in turn")
    parser.add_argument("--grade", type=int, help="US grade; by default each of the skill's in turn")
    parser.add_argument("--calculator", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=1, help="questions for each form and level")
    parser.add_argument("--no-key", action="store_true")
    parser.add_argument("--json", action="store_true", help="the whole question, with its check and figures")
    options = parser.parse_args()
    skills = [skill for skill in all_skills() if {skill.id, skill.folder} & set(options.skills)]
    if not skills:
        parser.error("no skill or folder has that name")
    turn = options.seed
    for skill in skills:
        for form in (form for form in skill.forms if options.form in form.name):
            suited = [
                (brief, pupils)
                for brief, pupils in suited_classes(
                    skill, form, [options.locale] if options.locale else LOCALES
                )
                if options.grade in (None, pupils.grade) and pupils.calculator == options.calculator
            ]
            levels = [level for level in form.levels if suited and options.level in (None, level)]
            for level in levels * options.count:
                turn += 1
                brief, pupils = Random(turn).choice(suited)
                question = skill.question(form, level, pupils, str(turn))
                assessed = assess(question, brief.classroom)
                print(
                    f"\n== {skill.id} {form.name} {level} | {brief.locale} grade {pupils.grade} | assessed "
                    f"{assessed.level} {assessed.score}, {estimate(question, brief).minutes:.1f} min"
                )
                dump = question.model_dump_json(indent=1, exclude_defaults=True) if options.json else ""
                print(dump or as_text(question, brief.locale, key=not options.no_key))


if __name__ == "__main__":
    main()
