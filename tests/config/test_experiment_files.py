from pathlib import Path

import pytest

from mark1 import Mark1Error
from mark1.config.experiment import built_ins, load_settings, parse_assignments, to_yaml
from mark1.config.idle_keys import warn_of_idle_keys


def read(text):
    Path("e.yaml").write_bytes(text.encode())
    return load_settings("e.yaml")


def test_values_mean_what_was_typed():
    settings = read(
        "\ufeffseed: 010\r\ndata:\r\n  classes: [no, on, 010, null]\r\nmemory: {travel: 1e3}\r\n"
        "reinforcement: {decay: 1e-3, system: Gamma, averaging: yes}\r\nretina:\r\n"
    )
    assert (settings.seed, settings.data.classes, settings.memory.travel) == (10, ["no", "on", "010", "null"], 1000)
    assert (settings.reinforcement.decay, settings.reinforcement.system) == (0.001, "gamma")
    assert read(to_yaml(settings)) == settings


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: 1\nretina:\n  nois: 1", "e.yaml, line 3: unknown key 'retina.nois'. Did you mean 'noise'"),
        ("retna: {noise: 1}", "Did you mean 'retina'"),
        ("epochs: 3", "belongs in 'training'"),
        ("retina: {size: 32}", "The retina is 20×20, as the real one was"),
        ("camera: {resolution: 32}", "The retina is 20×20"),
        ("association: {size: 32}", "Choose from: units.*that name in 'data'"),
        ("seed: 1\nseed: 2", "line 2: 'seed' is given twice"),
        ("retina:\n  dead: 2", "line 2: retina.dead is '2'.*less than or equal to 1"),
        ("retina: {noise: nan}", "finite"),
        ("retina:\n\tnoise: 1", "line 2.*tab"),
        ("reinforcement: {system: gama}", "Did you mean 'gamma'"),
        ("reinforcement: {rule: rival}", "response.layout to 'full'"),
        ("association: {units: 513}", "only 512 potentiometers"),
        ("retina: 3", "section"),
        ("- a", "key: value"),
        ("extends: e.yaml", "circle"),
        ("extends: leters", "line 1.*Did you mean 'letters'"),
        ("data: {group: '('}", "regular expression"),
        ("seed: !!python/object/apply:os.getpid []", "seed"),
        ("a: " + "[" * 5000, "deeper"),
        ("a: &a [*a]", "limit"),
        ("#" * 300_000, "limit"),
    ],
    ids=lambda text: text[:20],
)
def test_mistakes_are_explained(text, message):
    with pytest.raises(Mark1Error, match=message):
        read(text)


def test_extends_overrides_and_relative_paths(tmp_path):
    Path("sub").mkdir()
    Path("sub/base.yaml").write_text("extends: letters\ndata: {path: pics}\nretina: {noise: 0.1, lag: 0.2}")
    Path("top.yaml").write_text("extends: sub/base.yaml\nretina: {noise: 0.3}")
    settings = load_settings("top.yaml", parse_assignments(["seed=4", "data.classes=[no, 010]"]))
    assert (settings.association.units, settings.retina.noise, settings.retina.lag, settings.seed) == (240, 0.3, 0.2, 4)
    assert Path(settings.data.path) == tmp_path / "sub" / "pics" and settings.data.classes == ["no", "010"]


@pytest.mark.parametrize("name", built_ins())
def test_built_ins_survive_a_round_trip(name):
    assert read(to_yaml(load_settings(name))) == load_settings(name)


def test_too_many_classes_or_too_large_a_machine_is_refused():
    from helpers import hardware

    with pytest.raises(Mark1Error, match="no code for '256'"):
        hardware(map(str, range(300)))
    with pytest.raises(Mark1Error, match=r"would need 3\d\d\.\d GB"):
        hardware(map(str, range(1000)), response__layout="full", association__units=4_000_000)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: 1\nretina: {noise: 0,1}", r"line 2.*as in 0\.1"),
        ("retina:\n  noise: 0,25", r"line 2.*as in 0\.25"),
        ("extends: letters\nseed:3\nretina: {noise: 0.1}", "line 2.*'seed: 3'"),
        ("seed:3\nretina: {noise: 0.1}", "line 1.*'seed: 3'"),
        ("```yaml\nseed: 3\n```", "line 1.*Remove the line"),
        ("extends: tiny\nseed:\xa03\nretina:", "line 2.*no-break space"),
        ('seed: 1\ndata: {path: "a}', "line 2.*quote is opened"),
        ("seed: 1\n---\nseed: 2", "line 2.*second document"),
        ("data:\n  group: *.png", "line 2.*starts with"),
        ("seed=3", "line 1.*'seed: 3'"),
        ("retina:\n  noise:0.1", "'noise: 0.1'"),
        ("retina: {noise:0.1}", "'noise: 0.1'"),
        ("seed: 1\nretina:\nnoise: 0.1", "line 3.*not indented.*'retina'"),
        ("training:\n  epochs: 1.000", "line 2.*ambiguous"),
        ("training: {epochs: 1,000}", "ambiguous"),
        ("seed: 1 234 567", "1234567"),
        ("seed: 1e30", "whole number of fewer digits"),
        ("retina.noise: 0.1\nretina: {noise: 0.2}", "line 2.*given twice"),
        ('data:\n  path: "C:\\Users\\me"', "line 2.*single quotes"),
        ('data:\n  path: "C:\\new\\test"', "line 2.*single quotes"),
        ('extends: "base\\new.yaml"', "single quotes"),
        ("seed: 1\ndata: {classes: [a, b}\nretina:", "line 2.*bracket"),
    ],
)
def test_slips_of_typing_are_named_by_their_cause(text, message):
    with pytest.raises(Mark1Error, match=message):
        read(text)


def test_what_only_looks_like_a_slip_is_read():
    settings = read(
        'retina.noise: 0.1\nretina: {noise: 0.1, exponent: 2.000}\nmemory:\nseed: 3.0\ndata: {path: "a\\\\new"}'
    )
    assert (settings.retina.noise, settings.retina.exponent, settings.seed) == (0.1, 2, 3)
    assert settings.data.path.endswith("a\\new")


def test_slips_on_the_command_line(cli):
    assert cli("train", "--set", "training.epochs=1.000").refused("ambiguous")
    assert cli("train", "--set", "retina.noise=0,1").refused("0.1")
    assert cli("sweep", "--vary", "training.epochs=1,000").refused("ambiguous")
    assert "given twice" in cli("train", "tiny", "--set", "seed=1", "--set", "seed=2", "--no-report").err


def test_own_pictures_get_the_camera_of_images_unless_a_camera_was_chosen():
    images = load_settings("images").camera
    assert read("data: {path: pics}").camera == images
    Path("top.yaml").write_text("extends: e.yaml")
    assert load_settings("top.yaml", {"camera.fill": 0.5}).camera == images.model_copy(update={"fill": 0.5})
    plain = read("seed: 1").camera
    assert plain != images == load_settings("e.yaml", {"data.path": "pics"}).camera
    assert read("data: {path: pics}\ncamera: {frame: false}").camera == plain
    assert read("extends: letters\ndata: {path: pics}").camera == plain


def test_only_the_large_built_ins_need_the_compiler():
    assert [name for name in built_ins() if load_settings(name).needs_compiler] == ["digits-large", "images-large"]


def test_a_key_of_the_circuit_is_said_to_be_idle_on_ideal_sums():
    with pytest.warns(UserWarning, match="no effect on ideal sums"):
        warn_of_idle_keys(load_settings("tiny"), ["circuit.tolerance"])
