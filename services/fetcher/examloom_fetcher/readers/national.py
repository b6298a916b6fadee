"""Files of Common Core, NGSS or BNCC statements. They give codes and texts; the catalogue gives the rest."""

from typing import Any

from examloom_contracts.errors import Refusal
from examloom_curricula.standards import catalogue, codes
from examloom_fetcher.readers.reading import Reading, Statement
from examloom_fetcher.readers.wording import clean
from examloom_fetcher.standards.formats import read_official

_BNCC_LISTS = ("habilidades", "objetivos", "habilidades_ef", "habilidades_em", "objetivos_ei")


def read_national(name: str, body: bytes, data: Any) -> Reading | None:
    texts = _bncc_texts(data) if isinstance(data, dict) else {}
    if not texts:
        try:
            texts = {
                code: text for file in read_official(name, body, name) for code, text in file.texts.items()
            }
        except Refusal:
            return None
    statements, sources = [], {}
    for code, text in texts.items():
        known, volume = catalogue.find(code), codes.volume_of(codes.key(code))
        if known and volume:
            sources[known.system] = catalogue.source(known)
            statements.append(
                Statement(
                    text=text,
                    code=known.short_code,
                    headings=(known.domain,),
                    grades=known.grades,
                    subjects=volume.serves,
                    location=code,
                )
            )
    return Reading(
        statements=tuple(statements),
        method="api",
        title="; ".join(source.title for source in sources.values()),
        credit=" ".join(source.notice for source in sources.values()),
    )


def _bncc_texts(data: dict[str, Any]) -> dict[str, str]:
    rows = (row for name in _BNCC_LISTS if isinstance(data.get(name), list) for row in data[name])
    return {
        str(row.get("codigo")): clean(str(row["texto"]))
        for row in rows
        if isinstance(row, dict) and "texto" in row
    }
