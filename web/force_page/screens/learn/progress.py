"""Which lessons are left."""

from force_page.screens.learn.course import LESSONS, Lesson
from force_page.store.progress import PassedLessons


def unfinished_lessons(passed: PassedLessons) -> list[Lesson]:
    return [lesson for lesson in LESSONS if not passed.has(lesson.number)]
