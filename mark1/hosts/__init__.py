"""The programs that show the panel: a window, a browser and a notebook."""
