"""Replies that are read by the phrases in them, in any order, and not by a grammar's rules."""
