"""The daily challenge: three deals a date, played against the expert's result."""
