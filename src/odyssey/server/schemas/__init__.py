"""The shape of every request, response and socket message. The client's types are generated from these."""
