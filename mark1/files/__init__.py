"""Files: the bundled ones, text, and the format that machines and models are saved in."""
