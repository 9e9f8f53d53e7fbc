"""The backup file, and the steps of an import. Private."""
