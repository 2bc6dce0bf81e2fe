"""What players read: card text, decisions, previews and refusals. Nothing here is on the path of play."""
