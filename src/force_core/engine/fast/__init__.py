"""The rules of the move phase again, on bit masks and shared shapes, for speed."""
