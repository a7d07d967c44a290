"""A board on paper, at true scale, with a sheet on how to build it and play."""
