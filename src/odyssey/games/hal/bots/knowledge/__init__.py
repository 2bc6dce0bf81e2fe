"""What one seat knows, has been told and can infer, all from its own view and events."""
