"""Small state machines that turn touches into actions. They think in board units, not pixels."""
