"""Find out what sways your model: evidence, or pressure."""
