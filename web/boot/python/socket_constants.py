"""Ships as socket.py. A page opens no sockets, but asyncio's signatures name these two."""

from _socket import AF_UNSPEC, AI_PASSIVE

__all__ = ["AF_UNSPEC", "AI_PASSIVE"]
