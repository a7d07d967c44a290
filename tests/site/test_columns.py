"""Our bytecode loses its columns, and must keep its lines."""

from force_cli.site.stripping import without_columns


def test_each_instruction_keeps_its_line_and_loses_its_columns():
    source = "x = max(\n" + "\n" * 100 + "1 + len('a') + len('b') + len('c'),\n2)\ny = x"
    code = compile(source, "example.py", "exec")
    before, after = list(code.co_positions()), list(without_columns(code).co_positions())
    assert [place[0] for place in after][1:] == [place[0] for place in before][1:]
    assert {place[2] for place in after} == {None}
