"""A request after resolution: canonical names, defaults filled in, limits checked."""

from typing import Literal

from examloom_contracts.base import Language, Locale, Model, Points, PupilLevel
from examloom_contracts.files import Upload
from examloom_contracts.items import QuestionType

SchoolBand = Literal["primary", "basic", "middle", "academic"]
"""Selects the difficulty factor, the time factor and the reading speed."""
Difficulty = Literal["easy", "medium", "hard", "mixed"]
Variant = Literal["exam", "quiz", "practice", "homework"]
Theme = Literal["default", "colorful", "minimal", "accessible"]
Export = Literal["docx", "qti", "moodle", "gift", "pupil-json"]
Gate = Literal[
    "factual_accuracy",
    "age_appropriateness",
    "clarity",
    "bias_check",
    "curriculum_alignment",
    "format_check",
    "answer_key",
]


class Classroom(Model):
    """Who sits the test. Each name is a valid request value; each code is a part of the test id."""

    country: str
    """Germany, USA, UK or Brazil."""
    country_code: str
    """de, us, uk or br."""
    region: str
    """Bayern, Texas, England; Common Core or Nacional where the country needs none."""
    region_code: str
    """by, tx, eng; cc or nac."""
    school_type: str
    school_code: str
    school_band: SchoolBand
    subject: str
    """In the country's language."""
    subject_en: str
    subject_code: str
    """The same in every country: math, physics, chemistry, biology, science, english, german…"""
    grade: int
    """As the country counts: England's Year 7 is 7. Kindergarten is 0."""
    level: int
    """The US grade of pupils of that age: England's Year 7 is 6."""
    age_range: str


class Mark(Model):
    mark: str
    """2, B or 13."""
    name: str = ""
    """gut, Good."""
    from_percent: float
    passing: bool = True


class Grading(Model):
    preset: str
    marks: tuple[Mark, ...]
    """Best first. The last one starts at 0 %."""


class Brief(Model):
    classroom: Classroom
    topics: tuple[str, ...]
    """As typed; the researcher resolves them."""
    language: Language
    locale: Locale
    duration: int
    """Minutes."""
    questions: int | None = None
    points: Points | None = None
    difficulty: Difficulty = "mixed"
    variant: Variant = "exam"
    types: tuple[QuestionType, ...] = ()
    versions: int = 1
    seed: int = 0
    theme: Theme = "default"
    exports: tuple[Export, ...] = ()
    title: str | None = None
    school_name: str | None = None
    logo: Upload | None = None
    grading: Grading | None = None
    """None where no marks are given."""
    print_grade_table: bool = False
    """On the pupil's sheet too; the key always has the table."""
    aids: str | None = None
    """The teacher's words for the permitted aids."""
    calculator: bool = False
    skills: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    instructions: str | None = None
    material: tuple[Upload, ...] = ()
    like: str | None = None
    avoid: tuple[str, ...] = ()
    student_skill_level: PupilLevel = "average"
    validation_requirements: tuple[Gate, ...] = ()
    """Empty means all."""
    warnings: tuple[str, ...] = ()
