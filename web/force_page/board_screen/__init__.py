"""What the screens with a board share: the cards, the prompt, the buttons and the aids."""
