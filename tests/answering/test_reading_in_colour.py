import numpy as np
from coloured import PRIMARIES, colour_machine, thing, things
from PIL import Image


def test_a_page_is_read_in_colour():
    rings = {name: kind | {"shape": "ring", "pen": 3} for name, kind in PRIMARIES.items()}
    names = ["green", "blue", "red", "green"]
    page = np.pad(np.hstack([thing(**rings[name]) for name in names]), ((60, 60), (60, 60), (0, 0)), "edge")
    Image.fromarray(page).save("page.png")
    machine = colour_machine(things(rings))
    assert machine.read(page).text.split() == machine.read("page.png").text.split() == names
