"""The word reader: letters through the Mark I, and a chain for their context."""
