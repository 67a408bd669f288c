"""A sequence labeller: each word is labelled with the word before it in its expression."""
