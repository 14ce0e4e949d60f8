"""The linear chain that the word reader and the tagger share."""
