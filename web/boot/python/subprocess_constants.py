"""Ships as subprocess.py. A page starts no processes, but asyncio's signatures name this."""

PIPE = -1
