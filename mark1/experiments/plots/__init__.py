"""The house style of plots, and the pictures that commands draw."""
