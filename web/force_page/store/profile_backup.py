"""Backups that say whose they are, so that a restore never mixes two people."""

import re
from collections import Counter
from collections.abc import Mapping

from force_page.store.backup import Restored, entries_of, restore_entries
from force_page.store.backup_file import WITH_PROFILES, BadBackup, checksum, write_backup
from force_page.store.profiles import CARD, FIRST, NoRoom, Profile, Profiles

_IDENTITY = re.compile(r"[0-9a-f]{8,32}")


def back_up_profiles(profiles: Profiles, chosen: list[Profile]) -> str:
    texts = {}
    for profile in chosen:
        entries = entries_of(profiles.store_of(profile.id))
        identity = profile.identity or checksum(entries)
        texts[CARD + identity] = profile._replace(identity=identity).card
        texts |= {_prefix(identity) + name: text for name, text in entries.items()}
    return write_backup(texts, WITH_PROFILES)


def restore_profiles(profiles: Profiles, texts: Mapping[str, str]) -> Counter[Restored]:
    """Raises `BadBackup` before it changes anything."""
    identities = [name.removeprefix(CARD) for name in texts if name.startswith(CARD)]
    if not identities or not all(map(_IDENTITY.fullmatch, identities)):
        raise BadBackup
    cards = (Profile.read(each, texts[CARD + each])._replace(identity=each) for each in identities)
    report: Counter[Restored] = Counter()
    for card in sorted(cards, key=lambda each: each.added):
        start = _prefix(card.identity)
        own = {name[len(start) :]: text for name, text in texts.items() if name.startswith(start)}
        report += _restore_profile(profiles, card, own)
    return report


def restore_as_new(profiles: Profiles, name: str, texts: Mapping[str, str]) -> Counter[Restored]:
    """For a backup that names nobody. It is known again by its content."""
    identity = checksum(texts)
    return _restore_profile(profiles, Profile(identity, name, identity=identity), texts)


def _restore_profile(
    profiles: Profiles, card: Profile, texts: Mapping[str, str]
) -> Counter[Restored]:
    here, report = profiles.with_identity(card.identity), Counter[Restored]()
    if here is None or here.is_deleted:
        try:
            here = profiles.save(here._replace(is_deleted=False)) if here else _add(profiles, card)
        except NoRoom:
            return Counter([Restored.NOT_STORED])
        report[Restored.PROFILE_ADDED] += 1
    return report + restore_entries(profiles.store_of(here.id), texts)


def _add(profiles: Profiles, card: Profile) -> Profile:
    if profiles.is_anonymous and not profiles.has_work(FIRST):  # Nobody has played here.
        return profiles.save(Profile(FIRST, card.name, card.face, card.identity))
    return profiles.add(card.name, card.face, card.identity)


def _prefix(identity: str) -> str:
    return f"profile:{identity}:"
