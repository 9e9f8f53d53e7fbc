"""How two phones find each other with no server: a short code each way. Private."""
