"""The exported C and ONNX are run by gcc, simavr and onnxruntime, and must answer as the machine itself does."""

import functools
import importlib.util
import json
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from helpers import drawing, hardware, picture_folder
from PIL import Image, ImageDraw

import mark1
from mark1.config import own_parts
from mark1.config.experiment import changed
from mark1.config.settings import Settings
from mark1.exports import blueprint
from mark1.exports.formats import FORMATS
from mark1.exports.order import Order
from mark1.training.trainer import Trainer

STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
FRAMED = {"camera.frame": True, "camera.centre": True, "camera.stretch": 0.6}
PAPER = FRAMED | {"camera.background": "paper", "camera.pen": 2.3}
FAULTS = {"retina.dead": 0.1, "retina.stuck": 0.1, "retina.spread": 0.3, "association.pulled": 0.2, "retina.lag": 0.5}
CIRCUIT = {"circuit.enabled": True, "circuit.potentiometer": 1e4, "circuit.tolerance": 0.05, "circuit.offset": 0.005}
# Each machine pairs one kind of camera with one kind of R-units, as the two do not affect each other.
MACHINES = {
    "paper": PAPER | FAULTS | {"camera.deskew": True, "response.layout": "full", "response.bias": True},
    "plain": {"response.threshold": -7, "retina.exponent": 0.7, "plugboard.scheme": "poisson"},
    "even": FRAMED | {"camera.even_light": True, "response.code": "error-correcting", "response.reading": "nearest"},
    "grey": {"camera.tones": "grey", "camera.sharpen": 1.5, "retina.dither": 0.9, "response.layout": "halves"},
    "contrast": {"camera.tones": "contrast", "camera.polarity": "light", "memory.travel": 10**9}
    | {"response.layout": "rival-sets", "response.compare": "means", "association.pulled": 0.5},
    "absolute": FRAMED | CIRCUIT | {"camera.tones": "absolute", "response.threshold": 3},
    "dark": CIRCUIT | {"camera.polarity": "dark", "camera.pen": 4, "circuit.bus": "mean", "response.layout": "halves"},
    "huge": {"response.layout": "full", "memory.travel": 10**9, "camera.centre": True},
}
every_machine = pytest.mark.parametrize("name", MACHINES)

# Reads a width, a height and a picture, again and again. A width of 0 comes before 400 light levels instead.
DRIVER = r"""
#include <stdio.h>
#include <stdlib.h>
#include "machine.h"
int main(void) {
    int size[2];
    while (fread(size, sizeof size, 1, stdin)) {
        size_t count = size[0] ? (size_t)size[0] * size[1] : MARK1_CELLS;
        unsigned char seen[MARK1_CELLS], *given = malloc(count), *light = size[0] ? seen : given;
        mark1_sum sums[MARK1_R_UNITS];
        if (!fread(given, count, 1, stdin)) return 1;
        if (size[0]) mark1_photograph(given, size[0], size[1], light);
        printf("%d", mark1_answer(light, sums));
        for (int cell = 0; cell < MARK1_CELLS; cell++) printf(" %d", light[cell]);
        for (int r = 0; r < MARK1_R_UNITS; r++) printf(" %.17g", (double)sums[r] / MARK1_STEP);
        puts("");
        free(given);
    }
    return mark1_classify(NULL, 5, 5) != -1 || mark1_classify((unsigned char *)size, 0, -1) != -1;
}
"""

# Says each answer and the last sum on the serial port, and then how many bytes of RAM it never touched.
AVR_DRIVER = r"""
#include <avr/interrupt.h>
#include <avr/pgmspace.h>
#include <avr/sleep.h>
#include <stdlib.h>
#include "machine.h"
static const unsigned char given[][SIZE] PROGMEM = {GIVEN};
static unsigned char bytes[SIZE];
extern unsigned char __heap_start;
static void put(char letter) { while (!(UCSR0A & 1 << UDRE0)); UDR0 = letter; }
static void say(long number) {
    char text[12];
    put('<');
    for (char *letter = ltoa(number, text, 10); *letter; letter++) put(*letter);
    put('>');
    put('\n');
}
int main(void) {
    volatile unsigned char *spare = &__heap_start;
    for (unsigned i = 0; (unsigned)(spare + i) < SP - 16; i++) spare[i] = 0xAA;
    UCSR0B = 1 << TXEN0;
    for (unsigned i = 0; i < sizeof given / SIZE; i++) {
        mark1_sum sums[MARK1_R_UNITS];
        memcpy_P(bytes, given[i], SIZE);
        say(ASK);
        say(sums[MARK1_R_UNITS - 1]);
    }
    long untouched = 0;
    while (spare[untouched] == 0xAA) untouched++;
    say(untouched);
    cli();
    sleep_mode();
}
"""

ARDUINO = r"""
#include <cstdio>
#include <cstdlib>
struct {
    void begin(long) {}
    void println(const char *text) { std::puts(text); }
    int read() { int letter = std::getchar(); if (letter == EOF) std::exit(0); return letter == '~' ? -1 : letter; }
} Serial;
#include "machine.ino"
int main() { setup(); for (;;) loop(); }
"""


def run(*command, given=b""):
    if not shutil.which(command[0]):
        pytest.skip(f"needs {command[0]}")
    done = subprocess.run(command, input=given, capture_output=True)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done


def machine_with(changes, classes="abcde"):
    """Its wipers are parked at random, so that any slip shows in the sums."""
    changes = {"association.units": 96} | changes
    trainer = Trainer(changed(Settings(), changes), hardware(classes, **changes))
    memory = trainer.hardware.memory
    memory.park(np.random.default_rng(0).integers(-memory.travel, memory.travel, memory.fitted.shape, np.int32))
    memory.positions *= memory.fitted
    return trainer


def export(trainer, kind):
    FORMATS[kind].write(Order(trainer, Path()))
    return trainer


@functools.cache
def digits():
    machine = mark1.Machine("digits", settings={"data.limit": 20, "training.epochs": 2})
    machine.train()
    return machine.trainer


@functools.cache
def pictures():
    ring, ell, cross = (np.asarray(drawing(shape, 90, 5)) for shape in ("ring", "ell", "cross"))
    dotted = Image.new("L", (61, 63))
    pen = ImageDraw.Draw(dotted)
    pen.line([(30, 25), (33, 52)], 230, 3)
    for x, y in [(30, 15), (4, 5), (55, 57)]:  # the dot of an i, and two specks
        pen.rectangle((x, y, x + 1, y + 1), 255)
    shaded = np.asarray(drawing("ring", 44, 3)) * 0.6 + np.arange(44) + np.arange(44)[:, None] * 0.7
    solid = np.pad(np.full((17, 23), 40, np.uint8), 9, constant_values=210)
    oblong = np.asarray(drawing("cross", 90, 3).resize((47, 171), Image.Resampling.BILINEAR))
    tiny = np.asarray(drawing("ell", 90, 9).resize((9, 7), Image.Resampling.BOX))
    off_centre = np.pad(ell, ((3, 61), (40, 2)), constant_values=255)
    long = np.pad(np.asarray(drawing("ring", 150, 9).resize((1501, 71))), 3, constant_values=255)
    blanks = [np.full(shape, tone, np.uint8) for shape, tone in [((1, 1), 0), ((30, 2), 255), ((130, 130), 99)]]
    return [ring, 255 - cross, np.asarray(dotted), solid, oblong, tiny, off_centre, long, *blanks, shaded.astype("u1")]


def some_light():
    random = np.random.default_rng(1).integers(256, size=(40, 400), dtype=np.uint8)
    return [*(random >> np.arange(40, dtype=np.uint8)[:, None] % 2), np.zeros(400, np.uint8), np.full(400, 255, "u1")]


def assert_answers_exactly(trainer, light, answer, sums):
    look = trainer.hardware.look(light)
    assert sums.tolist() == look.sums.tolist()
    assert (trainer.classes[answer] if answer >= 0 else None) == look.response


def assert_sees_the_same(trainer, picture, light):
    """Floats are added in another order, which may tip a rounding. Sharpening then magnifies that."""
    apart = np.abs(light.astype(int) - trainer.light(picture))
    assert apart.max() <= 3 and apart.mean() < 0.1, picture.shape


@every_machine
def test_c_sees_and_answers_as_the_machine_does(name):
    trainer = export(machine_with(MACHINES[name]), "c")
    Path("driver.c").write_text(DRIVER)
    checked = ["-fsanitize=undefined,float-cast-overflow", "-fsanitize-undefined-trap-on-error"]
    run("gcc", "-std=c99", *STRICT, *checked, "driver.c", "machine.c", "-lm", "-o", "driver")
    given = [np.array(picture.shape[::-1], np.intc).tobytes() + picture.tobytes() for picture in pictures()]
    given += [np.zeros(2, np.intc).tobytes() + light.tobytes() for light in some_light()]
    rows = np.array([line.split() for line in run("./driver", given=b"".join(given)).stdout.splitlines()], float)
    assert len(rows) == len(given)
    for picture, row in zip(pictures(), rows):
        assert_sees_the_same(trainer, picture, row[1:401])
    for row in rows:
        assert_answers_exactly(trainer, row[1:401].astype(np.uint8), int(row[0]), row[401:])


@every_machine
def test_onnx_sees_and_answers_as_the_machine_does(name):
    onnx = pytest.importorskip("onnx")
    runtime = pytest.importorskip("onnxruntime")
    trainer = export(machine_with(MACHINES[name]), "onnx")
    model = onnx.load("machine.onnx")
    onnx.checker.check_model(model, full_check=True)
    assert [each.domain for each in model.opset_import] == [""]
    assert [each.name for each in (*model.graph.input, *model.graph.output)] == ["picture", "answer", "sums"]

    from_light = onnx.utils.Extractor(model).extract_model(["light"], ["answer", "sums"])
    session = runtime.InferenceSession(from_light.SerializeToString())
    for light in some_light():
        assert_answers_exactly(trainer, light, *session.run(None, {"light": light}))

    model.graph.output.append(model.graph.value_info[0])
    session = runtime.InferenceSession(model.SerializeToString())
    for picture in pictures():
        answer, sums, light = session.run(None, {"picture": picture})
        assert_sees_the_same(trainer, picture, light)
        assert_answers_exactly(trainer, light, answer, sums)


def on_an_avr(chip, given, ask):
    """The answers, the last R-unit's sums, and the spare RAM."""
    rows = ", ".join("{" + ",".join(map(str, each.ravel())) + "}" for each in given)
    Path("avr.c").write_text(AVR_DRIVER.replace("GIVEN", rows).replace("SIZE", str(given[0].size)).replace("ASK", ask))
    run("avr-gcc", f"-mmcu={chip}", "-std=c99", "-Os", *STRICT, "avr.c", "machine.c", "-lm", "-o", "avr.elf")
    done = run("simavr", "-m", chip, "-f", "16000000", "avr.elf")
    *said, spare = map(int, re.findall(rb"<(-?\d+)>", done.stdout + done.stderr))
    return said[::2], said[1::2], spare


def test_digits_fits_an_uno_and_answers_exactly_there():
    trainer = export(digits(), "c")
    light = trainer.data.test.light[::97][:10]
    answers, sums, spare = on_an_avr("atmega328p", light, "mark1_answer(bytes, sums)")
    looks = [trainer.look(each) for each in light]
    assert [trainer.classes[answer] for answer in answers] == [look.response for look in looks]
    assert sums == [look.sums[-1] for look in looks]
    assert spare > 1000


@pytest.mark.slow
def test_the_camera_is_right_with_16_bit_ints():
    trainer = export(machine_with(MACHINES["paper"] | {"camera.sharpen": 1}), "c")
    given = [np.asarray(drawing("ell", 24, 1))]
    ask = "(mark1_photograph(bytes, 24, 24, bytes), mark1_answer(bytes, sums))"  # the picture is read before it is lit
    _, sums, spare = on_an_avr("atmega1284p", given, ask)
    assert sums == [trainer.look(trainer.light(picture)).sums[-1] for picture in given]
    assert spare > 2000


ODD_NAMES = ['"; exit(1); //', "*/ ??/", "a\\", "7\n8", "%s{{ 1 }}", "кот1"]


def test_the_sketch_names_classes_as_they_were_typed():
    trainer = export(machine_with({"response.layout": "full"}, ODD_NAMES), "c")
    Path("arduino.cpp").write_text(ARDUINO)
    run("gcc", "-std=c99", *STRICT, "-c", "machine.c")
    run("g++", *STRICT, "-fsyntax-only", "-x", "c++", "machine.c")
    run("g++", *STRICT, "arduino.cpp", "machine.o", "-o", "sketch")
    names = [trainer.hardware.look(light).response for light in some_light()]
    typed = "".join(f"{light.tolist()}\r\n" for light in some_light())
    said = run("./sketch", given="~".join(typed).encode()).stdout.decode().replace("\r\n", "\n")
    assert said.split("Send 400 light levels.\n")[1:-1] == [f"{name}\n" for name in names]
    assert set(names) == set(ODD_NAMES)


def test_onnx_keeps_the_class_names():
    runtime = pytest.importorskip("onnxruntime")
    export(machine_with({}, ODD_NAMES), "onnx")
    facts = runtime.InferenceSession("machine.onnx").get_modelmeta().custom_metadata_map
    assert json.loads(facts["classes"]) == ODD_NAMES


def test_export_says_what_it_leaves_out(cli):
    mark1.Machine.from_trainer(digits()).save("digits.mark1")
    said = cli("export", "digits.mark1", "--format", "c", "--out", "d").out
    assert "leaves out the cleaning" in said and "fits an Arduino Uno" in said and "not been trained" not in said
    mark1.Machine("tiny", settings={"response.layout": "full", "association.units": 4000}).save("new.mark1")
    said = cli("export", "new.mark1", "--format", "C", "--out", "n").out
    assert "leaves out no step" in said and "too large for an Arduino Uno" in said and "not been trained" in said


@pytest.mark.parametrize(("key", "value"), [("retina.noise", 0.1), ("camera.colour", True)])
def test_a_machine_that_would_be_got_wrong_is_refused(cli, key, value):
    mark1.Machine(data=picture_folder("pics", count=2), settings={key: value}).save("m.mark1")
    assert cli("export", "m.mark1", "--format", "c", "--out", "e").refused(key, "Train it again")
    assert not Path("e").exists()
    assert cli("export", "m.mark1", "--out", "e").status == 0


def test_other_refusals(cli, monkeypatch):
    mark1.Machine("drawings").save("empty.mark1")
    assert cli("export", "empty.mark1", "--format", "c").refused("no classes")
    mark1.Machine("tiny").save("m.mark1")
    assert cli("export", "m.mark1", "--format", "c", "--data", "pics").refused("no use for --data", "csv or npz")
    monkeypatch.setattr(blueprint, "MOST_NUMBERS", 10)
    assert cli("export", "m.mark1", "--format", "c").refused("limit", "--format npz")
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert cli("export", "m.mark1", "--format", "onnx").refused("'onnx' extra")


def test_a_camera_step_of_the_users_own_is_refused(cli, monkeypatch):
    monkeypatch.setattr(own_parts, "_defined", {})
    Path("mine.py").write_text("from mark1 import parts\n@parts.camera_step\ndef dimmed(light): return light / 2\n")
    cli("train", "tiny", "--parts", "mine.py", "--set", "camera.own_step=dimmed", "--out", "run", "--no-report")
    assert cli("export", "run/machine.mark1", "--parts", "mine.py", "--format", "c").refused("cannot be exported")
