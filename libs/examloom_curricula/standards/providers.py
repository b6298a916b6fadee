"""The catalogue behind one small protocol: for Brazil, for the USA, and for both."""

from collections.abc import Iterable
from functools import cache
from typing import ClassVar, Protocol, runtime_checkable

from examloom_contracts.base import Language
from examloom_contracts.errors import Refusal
from examloom_contracts.standards import CurriculumObjective
from examloom_curricula.standards import catalogue
from examloom_curricula.standards.filters import read_filters
from examloom_curricula.standards.index import Index, build
from examloom_curricula.standards.search import search


@runtime_checkable
class CurriculumProvider(Protocol):
    """A system, subject or grade that is unknown gives an empty list."""

    async def search(
        self, query: str, *, grade: str | None = None, subject: str | None = None, system: str | None = None
    ) -> list[CurriculumObjective]: ...

    async def get_by_code(self, code: str) -> CurriculumObjective | None: ...

    async def list_standards(self, *, system: str | None = None) -> list[str]: ...


class _IndexedProvider:
    def __init__(self, indexes: Iterable[Index]) -> None:
        self.indexes = tuple(indexes)

    async def search(
        self, query: str, *, grade: str | None = None, subject: str | None = None, system: str | None = None
    ) -> list[CurriculumObjective]:
        try:
            filters = read_filters(system, subject, grade)
        except Refusal:
            return []
        return search(query, filters, self.indexes)

    async def get_by_code(self, code: str) -> CurriculumObjective | None:
        if found := catalogue.find(code):
            for index in self.indexes:
                if found.code in index.by_code:
                    return index.objectives[index.by_code[found.code]]
        return None

    async def list_standards(self, *, system: str | None = None) -> list[str]:
        return sorted(objective.code for objective in await self.search("", system=system))


@cache
def _built_in(language: Language) -> Index:
    return build(language)


class _NationalProvider(_IndexedProvider):
    language: ClassVar[Language]

    def __init__(self, index: Index | None = None) -> None:
        """Give an index to search imported official text, or one that was stored."""
        super().__init__([index or _built_in(self.language)])


class BNCCProvider(_NationalProvider):
    language = "pt"


class USStandardsProvider(_NationalProvider):
    """CCSS and NGSS."""

    language = "en"


class UnifiedCurriculumProvider(_IndexedProvider):
    """One ranking over several providers; by default, over all."""

    def __init__(self, providers: Iterable[_IndexedProvider] | None = None) -> None:
        providers = (BNCCProvider(), USStandardsProvider()) if providers is None else providers
        super().__init__(index for provider in providers for index in provider.indexes)
