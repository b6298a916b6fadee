"""The BNCC, from the `bncc` package."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from examloom_contracts.standards import CurriculumObjective
from examloom_curricula.standards.volumes import Volume, band

_AGE_GROUPS = {"ei-grupo-01": (-5, -4), "ei-grupo-02": (-3, -2), "ei-grupo-03": (-1, 0)}
_ENSINO_MEDIO = (10, 11, 12)
_LONG_WORD = re.compile(r"[^\W\d]{6,}")
# Infinitives, gerunds and adverbs say what pupils do, not what about.
_NOT_A_TOPIC = ("ar", "er", "ir", "ndo", "mente")
_KEYWORDS = 6

Record = dict[str, Any]


def _records(volume: Volume) -> Iterator[Record]:
    import bncc

    for field in volume.fields:
        yield from bncc.objetivos_ei(campo=field)
    for component in volume.components:
        yield from bncc.habilidades_ef(componente=component)
    for area in volume.areas:
        yield from bncc.habilidades_em(area=area)


def _grades(record: Record) -> tuple[int, ...]:
    if "grupo_etario" in record:
        return _AGE_GROUPS[record["grupo_etario"]]
    return tuple(record.get("anos", _ENSINO_MEDIO))


def _domain(record: Record) -> str:
    names = record.get("organizacao", {}).get("nomes", {})
    headings = [names.get(name) for name in ("unidade_tematica", "pratica_linguagem", "eixo")]
    headings += [
        (record.get(name) or {}).get("nome") for name in ("campo_experiencias", "eixo", "componente", "area")
    ]
    return str(next(filter(None, headings)))


def _topic_words(record: Record) -> list[str]:
    words = dict.fromkeys(_LONG_WORD.findall(record["texto"].lower()))
    return [word for word in words if not word.endswith(_NOT_A_TOPIC)] or list(words)


def read(volume: Volume, concepts: Mapping[str, tuple[str, ...]]) -> Iterator[CurriculumObjective]:
    records = list(_records(volume))
    # Only Ensino Fundamental names objects of knowledge; elsewhere a text's rarest words stand in.
    unnamed = {
        record["codigo"]: _topic_words(record) for record in records if not record.get("objetos_conhecimento")
    }
    frequency = Counter(word for words in unnamed.values() for word in words)
    for record in records:
        code, grades = record["codigo"], _grades(record)
        objects = [" ".join(entry["nome"].split()) for entry in record.get("objetos_conhecimento", ())]
        competences = record.get("competencias_especificas") or ()
        clusters = objects or [f"Competência específica {entry['numero']}" for entry in competences]
        yield CurriculumObjective(
            code=code,
            short_code=code,
            system="bncc",
            subject=volume.subject,
            subject_name=(record.get("componente") or record.get("area") or {}).get("nome", volume.name),
            grade=band(grades),
            grades=grades,
            domain=_domain(record),
            cluster=clusters[0] if clusters else "",
            description=record["texto"],
            wording="official",
            language="pt",
            keywords=tuple(objects or sorted(unnamed[code], key=frequency.__getitem__)[:_KEYWORDS]),
            concepts=concepts.get(code, ()),
        )
