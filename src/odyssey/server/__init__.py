"""Private. The HTTP and WebSocket server: routes, tables, storage and bot workers. It names no game."""
