"""The server: HTTP and WebSocket routes, live tables and the SQLite store."""
