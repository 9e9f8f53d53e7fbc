"""What a phone keeps: kinds of data, one request's view of them, and their place in a backup."""
