"""Which lessons are left."""

from force_page.screens.learn.course import STEPS, Step
from force_page.store.progress import PassedLessons
from force_page.store.store import Store


def unfinished_lessons(passed: PassedLessons) -> list[Step]:
    return [lesson for lesson in STEPS if not passed.has(lesson.number)]


def stars_of(store: Store, step: Step) -> int:
    """0 until it is passed. A pass from a release that gave no stars counts for one."""
    return store.step_stars.get(str(step.number)) or int(store.passed_lessons.has(step.number))
