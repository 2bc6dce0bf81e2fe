"""Table talk in plain English (4.3): reading it as claims, saying claims, and HAL's voice. It knows no rules."""
