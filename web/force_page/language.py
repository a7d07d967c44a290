"""Every sentence that a player reads passes through here."""

from force_core import Refusal


def tr(message: str, /, **items: object) -> str:
    """`message` with its slots filled, as plain text."""
    return message.format(**items)


def trn(singular: str, plural: str, count: int, /, **items: object) -> str:
    """Like `tr`, in the form that suits `count`."""
    return (singular if count == 1 else plural).format(count=count, **items)


def explain(refusal: Refusal) -> str:
    """A refusal as a sentence. A hole's name keeps its small letter."""
    wording = refusal.reason.value
    return f"{wording[0].upper()}{wording[1:]}.".format(**refusal.items)
