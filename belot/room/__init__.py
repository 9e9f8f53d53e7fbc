"""A match on several phones: the host and a guest, each a function of its state and a message."""
