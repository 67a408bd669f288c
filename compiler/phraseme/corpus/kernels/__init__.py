"""The inner loops of corpus work, compiled by Cython."""
