"""Which lessons have been passed."""

from force_page.features.lessons.course import LESSONS, Lesson
from force_page.store.preferences import Preferences


class Progress:
    def __init__(self, settings: Preferences) -> None:
        self._settings = settings

    def has_passed(self, lesson: Lesson) -> bool:
        return str(lesson.number) in self._settings["lessons"].split()

    def record(self, passed: Lesson) -> None:
        numbers = (each.number for each in LESSONS if each is passed or self.has_passed(each))
        self._settings["lessons"] = " ".join(map(str, numbers))

    @property
    def unfinished(self) -> list[Lesson]:
        return [lesson for lesson in LESSONS if not self.has_passed(lesson)]
