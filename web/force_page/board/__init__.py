"""The live board. It takes plain data and emits events, and knows nothing of the page round it."""
