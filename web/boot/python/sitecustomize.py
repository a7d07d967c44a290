"""
Python runs this by itself as it starts, in the page and in a Worker alike.

It imports modules from packs. A pack is all of a zip's bytecode and data files as one member. It
compresses better than a member each, and is read once where zipimport would open the zip each time.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec
from zipimport import zipimporter

TYPE_CHECKING = False  # Nothing of the pack, typing included, can be imported yet.
if TYPE_CHECKING:
    from types import CodeType, ModuleType

PACK = "modules.marshal"
GENERATED = "generated.marshal"
OBJECTS_BEFORE_FIRST_COLLECTION = 100_000
"""More than a start makes. Nearly all of those live on, so looking through them is wasted."""


class PackImporter:
    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def add(self, archive: str) -> "PackImporter":
        """As a path hook, this lets a zip with a pack stand on sys.path like any other."""
        if not archive.endswith(".zip"):
            raise ImportError(f"{archive} is not a zip")
        try:
            self._files |= marshal.loads(zipimporter(archive).get_data(PACK))
        except OSError as error:
            raise ImportError(f"{archive} has no {PACK}") from error
        if GENERATED in self._files:
            use_generated_code(marshal.loads(self._files.pop(GENERATED)))
        return self

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if file in self._files:
                return ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        file = module.__file__ = module.__spec__.origin  # type: ignore[union-attr]
        exec(marshal.loads(self._files[str(file)]), vars(module))

    def get_data(self, path: str) -> bytes:
        if path not in self._files:
            raise FileNotFoundError(path)
        return self._files[path]


def use_generated_code(compiled: dict[str, bytes]) -> None:
    """`namedtuple` and `dataclass` compile methods for each class. The build has done ours."""
    import collections
    import dataclasses

    def code_for(source: str) -> "str | CodeType":
        return marshal.loads(compiled[source]) if source in compiled else source

    vars(collections)["eval"] = lambda source, *names: eval(code_for(source), *names)
    vars(dataclasses)["exec"] = lambda source, *names: exec(code_for(source), *names)


def postpone_garbage_collection() -> None:
    """Only the first collection is put off, so nobody has to remember to turn the collector on."""
    usual = gc.get_threshold()

    def resume(phase: str, info: object) -> None:
        gc.set_threshold(*usual)
        gc.callbacks.remove(resume)

    # In the other order, a collection between the two would leave the threshold high for good.
    gc.set_threshold(OBJECTS_BEFORE_FIRST_COLLECTION)
    gc.callbacks.append(resume)


postpone_garbage_collection()
importer = PackImporter().add(__file__.rpartition("/")[0])
sys.meta_path.insert(0, importer)
sys.path_hooks.insert(0, importer.add)
