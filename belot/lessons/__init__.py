"""The lessons: scripted deals, as data (docs/lessons.md). Private."""
