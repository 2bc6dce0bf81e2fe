"""The shapes of what comes in (editions and positions) and of what goes out (views, events and components)."""
