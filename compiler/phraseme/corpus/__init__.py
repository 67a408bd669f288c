"""Corpus readers, the index over them, and what stands on it: error mining and discovery."""
