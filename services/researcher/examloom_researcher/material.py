"""The texts that the teacher gave for a test."""

from examloom_contracts.brief import Brief
from examloom_contracts.errors import Refusal
from examloom_contracts.research import Material
from examloom_document.plain_text import plain_text
from examloom_runtime.files import Files

MOST_LETTERS = 500_000


async def read_material(brief: Brief, files: Files) -> tuple[Material, ...]:
    material, room = [], MOST_LETTERS
    for upload in brief.material:
        text = await plain_text(upload.name, await files.content(upload), room)
        if (room := room - len(text)) < 0:
            message = f"The material has over {MOST_LETTERS} characters. Give only the chapters to be tested."
            raise Refusal("material_too_long", message, field="material")
        material.append(Material(name=upload.name, text=text))
    return tuple(material)
