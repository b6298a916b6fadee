"""The job behind `examloom check`."""

from examloom_contracts.jobs import CheckTest, TestChecked
from examloom_runtime.service import Context, Service
from examloom_validator.review.report import verdict_fields


def register(service: Service) -> None:
    @service.job(CheckTest)
    async def check(job: CheckTest, context: Context) -> TestChecked:
        # Most validators never read a document, and should start without the reader.
        from examloom_validator.checking.documents import Submission, check_documents

        submission = Submission(
            test=(job.test.name, await context.files.content(job.test)),
            key=(job.key.name, await context.files.content(job.key)) if job.key else None,
            classroom=job,
            requirements=job.validation_requirements,
            skill_level=job.student_skill_level,
            digests={path: picture.sha256 for path, picture in job.assets.items()},
        )
        draft, report = await context.compute(check_documents, submission)
        stored = await context.files.save("draft.json", draft)
        return TestChecked(
            draft=stored,
            draft_sha256=stored.sha256,
            report=await context.files.save("validation.json", report),
            **verdict_fields(report),
        )
