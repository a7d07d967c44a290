"""My boards, and the editor that makes them."""
