"""What a fetch or an import tells its sender, and the files that it adds to the workspace."""

from typing import Literal

from examloom_contracts.base import Model, now
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.fetch import Attempt, Fallback, FetchCurriculum, FetchMetadata, FetchResult
from examloom_contracts.files import FileRef
from examloom_curricula import builtin
from examloom_fetcher import registry
from examloom_fetcher.classes import classrooms, file_stem, template_file
from examloom_fetcher.refresh import NETWORK_CODES, Refreshed
from examloom_fetcher.settings import FetchSettings
from examloom_fetcher.store import Store
from examloom_fetcher.validation import COMPLETE_FROM, completeness, validate
from examloom_fetcher.yaml_file import as_yaml, template, write_curriculum
from examloom_runtime.model.settings import has_model
from examloom_school.resolve import resolve_language

VALIDATION_REPORT = ".agent_workspace/curriculum_fetch/validation_report.yaml"
_ANSWERED_CODES = frozenset({"not_found", "refused", "robots", "redirect_loop", "home_page"})
_SOURCE_CODES = frozenset({"no_address", "forbidden_address", "terms", "no_model", "not_listed"})


class Report:
    def __init__(self, store: Store, job: FetchCurriculum) -> None:
        self._store, self._job = store, job
        self.files: dict[str, FileRef] = {}

    async def _add(self, path: str, data: bytes) -> str:
        self.files[path] = await self._store.context.files.write(path.rpartition("/")[2], data)
        return path

    async def _add_curriculum(self, path: str, curriculum: Curriculum) -> str:
        return await self._add(path, await self._store.context.compute(write_curriculum, curriculum))

    async def of(self, done: Refreshed) -> FetchResult:
        held, failure = done.held, done.failure
        if held is None or done.how == "failed":
            assert failure is not None
            return await self._failed(done, failure)
        stem = file_stem(done.classroom)
        curriculum = await self._store.load(held.curriculum)
        use = await self._store.use(held)
        cache = held.cache.model_copy(update=dict(use))
        await self._add(f"{stem}_metadata.json", cache.model_dump_json(indent=2).encode())
        backup = None
        if done.how == "fetched" and held.previous:
            name = f"{stem}_backup_{now():%Y%m%d_%H%M%S}.yaml"
            backup = await self._add_curriculum(name, await self._store.load(held.previous))
        warnings = [*curriculum.curriculum_metadata.warnings, *self._unmet_wishes(curriculum), *done.warnings]
        if failure:
            warnings.append(done.stale_warning)
        result = await self.usable(curriculum, stem, cache.source_url, cache.extraction_method, done.seconds)
        if held.doubtful or failure:
            result = _for_review(result, "Compare the objectives with the official document.")
        update = {
            "metadata": result.metadata and result.metadata.model_copy(update={"cache": done.how}),
            "backup_path": backup,
            "changes": done.changes,
            "warnings": tuple(warnings),
            "attempted_sources": (failure,) if failure else None,
        }
        return result.model_copy(update=update)

    async def usable(
        self, curriculum: Curriculum, stem: str, source: str, method: str, seconds: float
    ) -> FetchResult:
        validation = validate(curriculum) if self._job.validate_immediately else None
        score = completeness(curriculum)
        result = FetchResult(
            status="success",
            grade=curriculum.curriculum_metadata.grade,
            curriculum_file=await self._add_curriculum(f"{stem}.yaml", curriculum),
            metadata=FetchMetadata(
                source=source,
                extraction_method=method,
                topics_extracted=len(curriculum.topics),
                learning_objectives_count=sum(1 for _ in curriculum.objectives()),
                completeness_score=score,
                extraction_time=round(seconds, 2),
            ),
            validation=validation,
            validation_report=await self._add(VALIDATION_REPORT, _report(stem, validation))
            if validation
            else None,
            next_step="curriculum-researcher",
            ready_for_use=validation is None or validation.valid,
        )
        if score < COMPLETE_FROM or not result.ready_for_use:
            return _for_review(
                result, "Add what the validation lists as missing; edits to the file are picked up."
            )
        return result

    def _unmet_wishes(self, curriculum: Curriculum) -> list[str]:
        job = self._job
        asked = [] if has_model() else job.additions
        warnings = [f"No language model is configured, so {name} was left out." for name in asked]
        language = curriculum.curriculum_metadata.language
        preferred = job.prefer_language and resolve_language(job.prefer_language, classrooms(job)[0])[0]
        if preferred and preferred != language and not (job.translation and has_model()):
            warnings.append(
                f"The source is in '{language}', and translating it needs a language model and --translation."
            )
        return warnings

    async def _failed(self, done: Refreshed, failure: Attempt) -> FetchResult:
        classroom = done.classroom
        portal = registry.publisher(classroom, FetchSettings().registry).portal
        has_outline = builtin.find(classroom) is not None
        options = (
            Fallback(
                type="cached_data",
                available=done.held is not None,
                reason="The stored curriculum is unchanged." if done.held else "Nothing was fetched before.",
            ),
            Fallback(
                type="built_in",
                available=has_outline,
                reason=f"There is {'a' if has_outline else 'no'} built-in outline of this curriculum.",
            ),
            Fallback(
                type="own_source",
                available=True,
                instructions=f"Find the document at {portal} and give it as --source URL_OR_FILE.",
            ),
            Fallback(
                type="manual_creation",
                available=True,
                template=await self._add(template_file(classroom), template(classroom)),
                instructions="Fill in a copy of the template and run `examloom curriculum import` on it.",
            ),
        )
        return FetchResult(
            status="failed",
            grade=classroom.grade,
            error_type=_error_type(failure.code),
            error_code=failure.code,
            error_message=failure.last_error,
            portal=portal,
            attempted_sources=(failure,) if failure.url else (),
            fallback_options=options,
            next_step="manual_intervention",
            ready_for_use=False,
        )


def _for_review(result: FetchResult, advice: str) -> FetchResult:
    update = {
        "status": "partial",
        "next_step": "manual_review",
        "recommendations": (*result.recommendations, advice),
    }
    return result.model_copy(update=update)


def _report(stem: str, validation: Model) -> bytes:
    return as_yaml(
        {"format_version": 1, "curriculum_file": f"{stem}.yaml"} | validation.model_dump(mode="json")
    )


def _error_type(code: str) -> Literal["NetworkError", "ParsingError", "ValidationError", "SourceError"]:
    if code in NETWORK_CODES | _ANSWERED_CODES:
        return "NetworkError"
    if code in _SOURCE_CODES:
        return "SourceError"
    return "ValidationError" if code.endswith("_not_covered") else "ParsingError"
