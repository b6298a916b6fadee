"""Which of a skill's codes each of its forms assesses."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from examloom_designer.catalog import skills_naming
from examloom_designer.forms.form import Form


def tagged(module: str, forms: Sequence[Form], reserved: Mapping[str, str]) -> list[Form]:
    """`reserved` maps forms to the codes that only they assess; all forms assess the header's other codes.

    Both are separated by spaces. `sale.story` names one form, and `sale` all forms of that function.
    """
    owners = {code: set(names.split()) for names, codes in reserved.items() for code in codes.split()}
    skill = module.rpartition(".")[2]
    header = [code for each in skills_naming(owners) if each.id == skill for code in each.codes]
    called = [{form.name, form.name.partition(".")[0]} for form in forms]
    if unknown := set(owners).union(*owners.values()).difference(header, *called):
        raise ValueError(f"{skill} has no code or form called {', '.join(sorted(unknown))}")
    return [
        replace(form, codes=[code for code in header if code not in owners or owners[code] & names])
        for form, names in zip(forms, called, strict=True)
    ]
