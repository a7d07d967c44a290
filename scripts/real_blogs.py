"""See what WordPress and Hugo leave of each snippet. It needs `php` and `hugo` on the path.

    .venv/bin/python scripts/real_blogs.py /usr/share/wordpress --keep posts

It fails if a snippet leaves less than docs/blogging.md promises, or lets a title become markup.
"""

import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from html.parser import HTMLParser
from pathlib import Path
from tempfile import TemporaryDirectory

from force_cli.site.sources import WEB
from force_core import read_study
from force_core.drawing.blog.collage import COVER
from force_core.drawing.snippet import Destination, Kind, snippet

TITLE = "<i>*x*</i> [gallery] {{% y %}} {{< z >}} é"
FRAME, POSITION, LOGO = "the frame", "the position and a link", "the logo and a link"

# As a post is saved and then shown. Only an author with `unfiltered_html` is spared the first half.
WORDPRESS = """
define('ABSPATH', $argv[1] . '/'); define('WPINC', 'wp-includes');
foreach (['compat', 'plugin', 'load', 'functions', 'formatting', 'kses', 'shortcodes', 'blocks',
    'class-wp-block-parser'] as $name) require ABSPATH . WPINC . "/$name.php";
add_filter('pre_option_blog_charset', fn() => 'UTF-8');
add_filter('pre_kses', 'wp_pre_kses_less_than');
add_shortcode('gallery', fn() => '<i>gallery</i>');
$post = stream_get_contents(STDIN);
echo do_shortcode(wpautop($argv[2] == 'filtered' ? wp_kses_post($post) : $post));
"""


def wordpress(folder: Path, author: str, post: str) -> str:
    command = ["php", "-r", WORDPRESS, str(folder), author]
    return subprocess.run(command, input=post, stdout=subprocess.PIPE, text=True, check=True).stdout


def hugo(allows_html: bool, post: str) -> str:
    with TemporaryDirectory() as name:
        site = Path(name)
        files = {
            "config.toml": f"markup.goldmark.renderer.unsafe = {str(allows_html).lower()}\n"
            "disableKinds = ['taxonomy', 'term', 'RSS', 'sitemap']",
            "layouts/index.html": "{{ .Content }}",
            "content/_index.md": f"---\ntitle: A post\n---\n{post}",
        }
        for path, text in files.items():
            (site / path).parent.mkdir(exist_ok=True)
            (site / path).write_text(text, encoding="utf-8")
        subprocess.run(["hugo", "--quiet", "--source", name], check=True)
        return (site / "public" / "index.html").read_text(encoding="utf-8")


class Tags(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.first: dict[str, dict[str, str | None]] = {}
        # Some versions of Python skip what is inside a frame.
        self.feed(html.replace("<iframe", "<frame"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.first.setdefault(tag, dict(attrs))


def what_is_left(pasted: str, shown: str) -> str:
    before, after = Tags(pasted).first, Tags(shown).first
    if "i" in after or "em" in after:
        return "the title as markup"
    if "frame" in after:
        return FRAME if after["frame"] == before["frame"] else "a changed frame"
    image, link = after.get("img", {}), after.get("a", {}).get("href") or ""
    source = image.get("src") or ""
    if not ((source or "code" in after) and "index.html?lang=en#g" in link):
        return "nothing of use"
    if source.endswith(COVER):
        return LOGO
    is_whole = "code" in after or image == before.get("img")
    return POSITION if is_whole else "a damaged picture"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("wordpress", type=Path, help="the folder that holds wp-includes")
    parser.add_argument("--base", default="https://example.org/force/", help="the site's address")
    parser.add_argument("--keep", type=Path, help="a folder for the posts, to look at")
    arguments = parser.parse_args()
    folder = arguments.wordpress
    blogs: dict[str, tuple[Callable[[str], str], Destination, str, str]] = {
        # The blog, its own snippet, what it leaves of that, and what it leaves of the HTML one.
        "wordpress-author": (
            partial(wordpress, folder, "filtered"), Destination.WORDPRESS, POSITION, POSITION,
        ),
        "wordpress-administrator": (
            partial(wordpress, folder, "trusted"), Destination.WORDPRESS, FRAME, FRAME,
        ),
        "hugo-default": (partial(hugo, False), Destination.MARKDOWN, POSITION, LOGO),
        "hugo-unsafe": (partial(hugo, True), Destination.MARKDOWN, FRAME, FRAME),
    }  # fmt: skip
    study = read_study((WEB / "example-post" / "game.force").read_bytes())
    path, failures = study.end_of_line(())[:4], 0
    study = study.with_note(path, study.nodes[path].note._replace(comment=TITLE))
    for name, (publish, own, *promises) in blogs.items():
        for destination, promised in zip((own, Destination.HTML), promises, strict=True):
            for kind in Kind:
                text = snippet(
                    study, arguments.base, kind, TITLE, path=path, destination=destination
                )
                shown = publish(f"Before.\n\n{text}\n\nAfter.\n")
                left = what_is_left(text, shown)
                failures += left != promised
                print(f"{name:24} {destination:10} {kind:8} {left}{' (!)' * (left != promised)}")
                if arguments.keep:
                    arguments.keep.mkdir(exist_ok=True)
                    page = arguments.keep / f"{name}-{destination}-{kind}.html"
                    page.write_text(f"<!doctype html><meta charset=utf-8>{shown}", encoding="utf-8")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
