"""My boards, and the board editor."""
