"""The story: a short history on cards, as data. It is drawn by `panel.story`, and its sources are in docs/story.md."""
