"""The tagger of parts of speech, phrases and names, and its files."""
