"""The whole machine, as the photographs show it, with its camera and its board."""
