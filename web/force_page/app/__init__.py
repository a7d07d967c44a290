"""Putting the page together. This is the only package that knows every screen and dialog."""

from force_page.app.shell import Shell
from force_page.platform import Platform


def start(platform: Platform) -> Shell:
    shell = Shell(platform)
    if shell.page.is_embedded:
        from force_page.app.embed import Embed

        Embed(shell).start()
    else:
        from force_page.app.site import Site

        Site(shell).start()
    shell.page.document.find("#game").set("data-ready", "")
    return shell
