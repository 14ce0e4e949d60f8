"""The camera: any picture becomes 20×20 light levels.

Start at `framing`, which finds the `ink` (on `paper/`, if it is a photograph), chooses a window, and leaves its
`projection` on the retina. `tones` keeps the shades of things, and `jitter` varies a slide from trial to trial.
"""
