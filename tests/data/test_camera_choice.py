import numpy as np
from scipy import ndimage

from mark1 import Machine
from mark1.camera.framing import photograph
from scripts.benchmarks import measure_paper
from scripts.simulations import simulated_paper as paper


def lit(picture, camera):
    return photograph(np.asarray(picture)[None], camera)[0].reshape(20, 20) > 64


def overlap(one, other):
    return (one & other).sum() / (one | other).sum()


def test_photographs_of_things_get_one_polarity_and_no_pen():
    rng = np.random.default_rng(0)
    pictures, outlines = zip(*(paper.hand(number % 3 * 2, rng) for number in range(12)))
    machine = Machine(data=(list(pictures), [number % 3 for number in range(12)]))
    camera = machine.settings.camera
    assert (camera.background, camera.polarity, camera.pen) == ("backdrop", "dark", 0)
    for picture, outline in zip(pictures, outlines):
        assert (
            overlap(
                lit(picture, camera),
                lit(255 * outline.astype(np.uint8), camera.model_copy(update={"polarity": "light"})),
            )
            > 0.7
        )
    machine.save("m.mark1")
    assert Machine.load("m.mark1", data=(list(pictures), [number % 3 for number in range(12)])).train()["epochs"]


def test_scenes_are_given_one_polarity_and_otherwise_left_alone():
    rng = np.random.default_rng(0)
    scenes = [np.clip(128 + 900 * ndimage.gaussian_filter(rng.normal(size=(90, 90)), 4), 0, 255) for _ in range(12)]
    data = [scene.astype(np.uint8) for scene in scenes], [0, 1] * 6
    automatic = Machine(data=data).trainer.data.train
    plain = Machine(data=data, settings=measure_paper.WITHOUT | {"camera.polarity": "dark"}).trainer.data.train
    assert automatic.fingerprint() == plain.fingerprint()
