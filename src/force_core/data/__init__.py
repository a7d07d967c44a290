"""The data files. A script writes each one, so none is edited by hand.

- junior_grades.txt: a link a line, then its grade. Written by training/junior.py.
- junior_starts.txt: a link a line, then player 1's score in each of two trials. Written by
  training/junior.py.
- laying.json: for each band, the weight of each term of its score. Written by training/laying.py.
- puzzles.txt: a link a line, then its theme and rating, the daily puzzles first and in order.
  Written by scripts/mine_puzzles.py.
- quick_starts.txt: a link a line, then "short" or "long", then player 1's score at each of
  five strengths. Written by training/quick_starts.py.
- tangles.txt: a link a line, then its difficulty, in the order of the daily rota. Written by
  scripts/mine_tangles.py.
- network.json: for each layer of the evaluation, each feature's weight in each unit. Written by
  training/evaluation.py.
- ordering.json: what each feature of a hole adds to a move's prior. Written by
  training/ordering.py.
"""

from typing import Any


def read_text(name: str) -> str:
    """The file `name` of this folder, also in the page, where there is only an archive."""
    # This is what pkgutil.get_data does, but importing that would slow the page's start.
    loader: Any = __spec__.loader
    folder = __file__.rpartition("__init__")[0]
    content: bytes = loader.get_data(folder + name)
    return content.decode()
