"""Recognising the parts of format 2 that this release cannot keep, so that none is misread."""

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.keywords import FLAGS
from force_core.formats.record.lines import Line
from force_core.rules.refusal import Reason

_MOVE = r"[a-h]\d ?- ?[a-h]\d"
_COMMENT_OR_PUZZLE = lazy_pattern(r"[{}]|\[%|(?:^|(?<=\d ))puzzle[ :]*\d", FLAGS)
_VARIATION_OR_JUDGEMENT = lazy_pattern(rf"\( ?(?:\d+[. ]+)?{_MOVE}|{_MOVE} ?[!?]", FLAGS)


def check_no_study(body: list[Line], sign_off: list[Line]) -> None:
    """Refuses comments in braces, variations, judgements and the `puzzle` line."""
    for index, line in enumerate((*body, *sign_off)):
        match = _COMMENT_OR_PUZZLE.search(line.text)
        if index < len(body):  # In a sign-off, "h6-g8!" is only an exclamation.
            match = match or _VARIATION_OR_JUDGEMENT.search(line.text)
        if match:
            raise line._replace(text=line.text[match.start() :]).refusal(Reason.STUDY_NOT_READ)
