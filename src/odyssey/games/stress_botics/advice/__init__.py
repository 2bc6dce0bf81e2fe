"""What the table tells a seat about its choices. It comes from playing each one on a copy of what the seat knows."""
