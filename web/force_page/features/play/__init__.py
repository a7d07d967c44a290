"""Playing on the board: the cards, the prompt, the buttons and the list of moves."""
