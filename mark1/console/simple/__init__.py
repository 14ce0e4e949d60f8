"""The simple view's state and logic. It is drawn by `panel.simple`."""
