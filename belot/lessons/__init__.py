"""The lessons: scripted deals, as data (docs/development.md). Private."""
