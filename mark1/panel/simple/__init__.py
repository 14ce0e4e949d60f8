"""The simple view: a pad, the memory, the answers, and a few large keys. Its state is in `console.simple`."""
