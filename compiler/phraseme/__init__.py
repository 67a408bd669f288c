"""Compile, test and mine multiword expressions for DELPH-IN grammars."""
