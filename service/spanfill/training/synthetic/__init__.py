"""Generated values and labelled turns, written without sight of any benchmark's rows."""
