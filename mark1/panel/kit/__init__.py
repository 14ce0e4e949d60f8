"""What every screen is made from. Start with `screen.py` and `part.py`. Nothing here knows any screen."""
