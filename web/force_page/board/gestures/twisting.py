"""A tap on a peg that holds a draft: a bend, a loop, a coil, and so on round to a bend again."""

from collections.abc import Iterator
from dataclasses import replace
from math import tau
from typing import NamedTuple

from force_core.geometry import Contact, Taut
from force_core.geometry.runs import TOLERANCE
from force_core.geometry.taut import points_round
from force_core.rules.board import Hole
from force_page.board.gestures.draft import Draft, Hook


class Coil(NamedTuple):
    """A peg of `draft` from which whole turns can be taken, where the band last has some."""

    draft: Draft
    peg: Hole

    @property
    def turns(self) -> int:
        return self.draft.shape.contacts[self._indices[-1]].turns if self._indices else 0

    @property
    def _indices(self) -> list[int]:
        contacts = enumerate(self.draft.shape.contacts)
        return [index for index, contact in contacts if contact.peg == self.peg and contact.turns]

    def unwound(self) -> "Coil":
        """With one turn fewer, and nothing else changed."""
        draft, shape, index = self.draft, self.draft.shape, self._indices[-1]
        contacts = list(shape.contacts)
        contacts[index] = contacts[index]._replace(turns=self.turns - 1)
        outline = Taut(shape.start, tuple(contacts), shape.end, shape.radius).outline()
        steps = tuple(outline[1 : None if draft.end is None else -1])
        return Coil(_with_last_hook_of(draft, replace(draft, steps=steps)), self.peg)


def twisted(draft: Draft, peg: Hole) -> Draft:
    """`draft` with the next turn round `peg`, where it last touches it.

    A loop leaves by the peg's other side. If that would catch or lose another peg, it is passed
    over for a coil, which never does.
    """
    for candidate in _twists_of_last_hook(draft, peg):
        if not candidate.too_long and _differ_only_at(peg, draft.shape, candidate.shape):
            return candidate
    turns = (each for each in _turns(draft, peg) if _differ_only_at(peg, draft.shape, each.shape))
    choices = sorted(turns, key=_order)
    longer = [each for each in choices if _order(each) > _order(draft)]
    # If no other turn fits, the band is overstretched: the player then sees why.
    chosen = choices[0] if longer[0].too_long else longer[0]
    return _with_last_hook_of(draft, chosen)


def _twists_of_last_hook(draft: Draft, peg: Hole) -> Iterator[Draft]:
    """These come first, since they leave the side open for wherever the band goes next."""
    if (hook := draft.last_hook) and hook.peg == peg:
        for twists in hook.twists + 1, hook.twists + 2, 0:
            yield replace(draft, steps=(*draft.steps[:-1], Hook(peg, twists)))


def _turns(draft: Draft, peg: Hole) -> Iterator[Draft]:
    """The two shortest ways round `peg`, and those nearest to the present one in length."""
    shape = draft.shape
    index = max(i for i, contact in enumerate(shape.contacts) if contact.peg == peg)
    (_, side, turns), run = shape.contacts[index], shape.runs[index]
    bend = shape.wraps[index] - turns * tau
    before = draft.up_to_run(index)[1:]
    after = draft.after_run(index + 1)[: None if draft.end is None else -1]
    # One turn back only slips the band off the peg. From two back, it goes round the other way.
    for count in sorted({0, -2, turns + 1, -2 - turns, -3 - turns} - {turns}):
        arc = points_round(run.last, run.heading, side * (bend + count * tau))
        yield replace(draft, steps=(*before, *arc, *after))


def _with_last_hook_of(old: Draft, new: Draft) -> Draft:
    """Keep the side of the last tapped peg open, if that gives the same band."""
    hook, contacts = old.last_hook, new.shape.contacts
    if hook and contacts[-1].peg == hook.peg:
        hooked = replace(new, steps=(*new.up_to_run(len(contacts) - 1)[1:], hook))
        if hooked.shape.contacts == contacts:
            return hooked
    return new


def _order(draft: Draft) -> tuple[float, tuple[Contact, ...]]:
    return round(draft.shape.length, 6), draft.shape.contacts


def _differ_only_at(peg: Hole, one: Taut, other: Taut) -> bool:
    """Whether just one contact differs, at `peg`. Other pegs that are only grazed do not count."""
    old, new = _holding(one, peg), _holding(other, peg)
    changes = [(a.peg, b.peg) for a, b in zip(old, new, strict=False) if a != b]
    return len(old) == len(new) and changes == [(peg, peg)]


def _holding(shape: Taut, peg: Hole) -> list[Contact]:
    pairs = zip(shape.contacts, shape.wraps, strict=True)
    return [contact for contact, wrap in pairs if wrap > TOLERANCE or contact.peg == peg]
