"""Tables, their event logs, and the HTTP and WebSocket server around them."""
