"""Accuracy against A-units on all of MNIST, beside two peers: python -m scripts.makers.make_scale_plot MNIST"""

import sys
from pathlib import Path
from statistics import fmean, stdev

from matplotlib.figure import Figure
from sklearn.linear_model import Perceptron
from sklearn.svm import SVC

from mark1.config.build import build
from mark1.config.experiment import changed, load_settings
from mark1.data.slides import load_data
from mark1.experiments.plots import style
from mark1.experiments.sweeps.grid_runs import one_run
from mark1.statistics.folds import DealtData

if __name__ == "__main__":
    base = load_settings("digits", {"data.path": sys.argv[1], "camera.background": "keep", "camera.pen": 0})
    data, series = load_data(base.data, base.camera), {}
    dealt = DealtData(data, base.data, None)
    for units in (64 * 2**power for power in range(10)):
        size = {"association.units": units, "reinforcement.margin": units // 4, "memory.travel": 2000}
        series[units] = [one_run(changed(base, size | {"seed": seed}), dealt)["test_accuracy"] for seed in range(3)]
        print(units, series[units], flush=True)
    retina = build(base, []).retina
    train, test = retina.glance(data.train.light), retina.glance(data.test.light)
    peers = {"RBF support vector machine": SVC(C=10, cache_size=2000), "scikit-learn's Perceptron": Perceptron()}
    with style.house_style():
        figure = Figure((7, 4))
        axes = figure.subplots()
        for (name, peer), colour in zip(peers.items(), (style.ORANGE, style.GREY)):
            score = peer.fit(train, data.train.targets).score(test, data.test.targets)
            axes.axhline(score, color=colour, linestyle="--", label=f"{name}, same retina: {score:.1%}")
            print(name, score, flush=True)
        bands = {x: (fmean(v), fmean(v) - stdev(v), fmean(v) + stdev(v)) for x, v in series.items()}
        style.mean_and_interval(axes, {"mark1 (digits, no jitter; 3 seeds)": bands}, "A-units")
        axes.set(title="MNIST test accuracy on a 20×20 binary retina")
        style.as_percent(axes)
        style.save(figure, Path(__file__).resolve().parents[2] / "docs" / "img" / "scale", ["png"])
