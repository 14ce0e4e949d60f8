"""Languages: the translations, the choice of one, and figures as people read them."""
