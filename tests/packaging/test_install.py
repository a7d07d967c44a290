"""
Each way to install FORCE, really done with pip, from a snapshot of the working tree.

The git install starts from nothing, as a user's does. To save time, the other builds share the
checkout's runtime cache and the hatchling that is already installed. So one wheel comes from the
repository and the other from an sdist, and each is installed, built from and served.
"""

import os
import re
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from force_cli.site.builder import CACHE
from force_cli.site.line_endings import GIT_ATTRIBUTES
from force_cli.site.sources import CHECKOUT, read_folder
from force_cli.site.target import MANIFEST

# Inside a git hook, GIT_ variables would point every command here at the real repository.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name != "PYTHONPATH" and not name.startswith("GIT_")
} | {"GIT_CONFIG_GLOBAL": os.devnull, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
WITHOUT_NODE = ENVIRONMENT | {"PATH": ""}
PRIVATE = MANIFEST, GIT_ATTRIBUTES
"""These are for the folder, and no page asks for them."""
PIP = (sys.executable, "-m", "pip")
OFFLINE = "--no-index", "--no-deps"
"""Only the pictures need libraries, and the install from git fetches those."""
PIP_WHEEL = (*PIP, "wheel", "--no-build-isolation", "--no-cache-dir", "--no-deps")


def attempt(*command, cwd, env=ENVIRONMENT):
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)


def run(*command, cwd, env=ENVIRONMENT):
    result = attempt(*command, cwd=cwd, env=env)
    assert result.returncode == 0, result.stdout + result.stderr


class Installation:
    """An empty virtual environment, whose `force` runs with nothing at all on PATH."""

    def __init__(self, home):
        self.home = home
        self.environment = home / "venv"
        self.force = self.environment / ("Scripts" if os.name == "nt" else "bin") / "force"
        venv.create(self.environment, symlinks=os.name != "nt")

    def install(self, *what, env):
        run(*PIP, "--python", self.environment, "install", *what, cwd=self.home, env=env)

    def built_site(self, env=WITHOUT_NODE):
        run(self.force, "build", "public", cwd=self.home, env=env)
        return read_folder(self.home / "public")

    @contextmanager
    def serving(self):
        command = [self.force, "serve", "--port", "0"]
        with subprocess.Popen(
            command, cwd=self.home, env=WITHOUT_NODE, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
                assert address, "the server did not start"
                yield address[0]
            finally:
                server.terminate()

    def expect_site(self, site):
        assert differing(self.built_site(), site) == []
        public = {name: content for name, content in site.items() if name not in PRIVATE}
        with self.serving() as url:
            assert differing({name: download(url + name) for name in public}, public) == []


def download(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read()


def differing(files, others):
    return sorted(name for name in files | others if files.get(name) != others.get(name))


def share_runtime_cache(project):
    link = project / CACHE.root.relative_to(CHECKOUT)
    link.parent.mkdir(parents=True)
    CACHE.root.mkdir(parents=True, exist_ok=True)
    link.symlink_to(CACHE.root, target_is_directory=True)


def clone(repository, folder):
    run("git", "clone", repository, folder, cwd=repository)
    return folder


def build_wheel(project, folder):
    """Build the wheel, then remove `project`, so that nothing installed can lean on it."""
    share_runtime_cache(project)
    run(*PIP_WHEEL, "--wheel-dir", folder, ".", cwd=project)
    assert not list((project / "src").rglob("*.zip"))
    shutil.rmtree(project)
    [wheel] = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A new repository, whose one commit is the working tree less what git ignores."""
    folder = tmp_path_factory.mktemp("repository")
    run("git", "init", "--bare", cwd=folder)
    git = ("git", f"--git-dir={folder}", f"--work-tree={CHECKOUT}")
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run(*git, "add", "--all", cwd=CHECKOUT)
    run(*git, *author, "commit", "--message=Snapshot", cwd=CHECKOUT)
    return folder


@pytest.fixture(scope="session")
def site(repository, tmp_path_factory):
    """What the snapshot builds with nothing installed."""
    project = clone(repository, tmp_path_factory.mktemp("reference"))
    share_runtime_cache(project)
    run(sys.executable, "-I", "-S", "build.py", cwd=project)
    files = read_folder(project / "dist")
    assert {"index.html", "force.zip"} <= {Path(name).name for name in files}
    return files


@pytest.fixture
def project(repository, tmp_path):
    return clone(repository, tmp_path / "project")


@pytest.fixture
def installation(tmp_path):
    return Installation(tmp_path / "home")


def test_an_install_from_a_git_url_builds_and_serves_without_node(repository, installation, site):
    installation.install(f"git+{repository.as_uri()}", env=ENVIRONMENT)
    installation.expect_site(site)
    (installation.home / "game.force").write_text("force 1\npegs d4")
    run(installation.force, "png", "game.force", "-o", "game.png", cwd=installation.home)
    assert (installation.home / "game.png").read_bytes()[1:4] == b"PNG"


def test_an_sdist_s_wheel_installs_builds_and_serves_without_node(
    project, installation, site, tmp_path
):
    make_sdist = ("-I", "-m", "hatchling", "build", "--target", "sdist", "--directory", tmp_path)
    run(sys.executable, *make_sdist, cwd=project, env=WITHOUT_NODE)
    [sdist] = tmp_path.glob("*.tar.gz")
    run(sys.executable, "-m", "tarfile", "--extract", sdist, "unpacked", cwd=tmp_path)
    [unpacked] = (tmp_path / "unpacked").iterdir()
    installation.install(*OFFLINE, build_wheel(unpacked, tmp_path), env=WITHOUT_NODE)
    installation.expect_site(site)


def test_an_editable_install_bundles_nothing_and_shows_edits(project, installation):
    # The two steps of `pip install --editable`, which itself makes the .venv that runs these tests.
    build = "import hatchling.build; hatchling.build.build_editable('..')"
    run(sys.executable, "-I", "-c", build, cwd=project, env=WITHOUT_NODE)
    installation.install(*OFFLINE, *project.parent.glob("*.whl"), env=WITHOUT_NODE)
    assert not list(installation.environment.rglob("*.zip"))
    share_runtime_cache(project)
    page = project / "web" / "index.html"
    page.write_bytes(page.read_bytes().replace(b"</body>", b"<p>Edited later</p></body>"))
    assert b"<p>Edited later</p>" in installation.built_site(ENVIRONMENT)["index.html"]


def test_building_a_wheel_without_node_says_so_and_makes_none(project, tmp_path):
    result = attempt(*PIP_WHEEL, "--wheel-dir", tmp_path, ".", cwd=project, env=WITHOUT_NODE)
    assert result.returncode != 0
    assert "needs Node 20 or newer" in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(tmp_path.glob("*.whl"))
