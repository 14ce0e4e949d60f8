"""What every screen is made from. Start with `view.py` and `part.py`. Nothing here knows any screen."""
