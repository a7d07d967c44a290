"""Find Mosquitto for the tests of live play, or obtain it."""

import shutil

from debian_packages import install_with_apt


def find_mosquitto() -> str | None:
    # Debian puts it in a folder that is only on root's PATH.
    return shutil.which("mosquitto") or shutil.which("/usr/sbin/mosquitto")


def obtain_mosquitto() -> None:
    if not find_mosquitto():
        install_with_apt("mosquitto")
