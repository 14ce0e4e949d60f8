"""Data sets in the layouts in which they are downloaded. A picture's tone tells its true class."""

import bz2
import gzip
import lzma
import shutil
import struct
import zipfile
from pathlib import Path

import numpy as np
import pytest
from helpers import console_for
from PIL import Image

from mark1 import Machine, Mark1Error
from mark1.config.settings import DataSettings
from mark1.console.actions import files
from mark1.data.class_folders import name_folders
from mark1.data.readers import file_trees
from mark1.data.readers.classes_in_names import classes_in_names
from mark1.data.readers.opening import open_collection, open_for_scoring, unlabelled_pictures
from mark1.data.splits import split
from mark1.training.examples import make_example

TONES = {"cat": 60, "dog": 120, "train": 180, "test": 240}
PETS = ("cat", "dog")


def save(path, name):
    picture = np.zeros((8, 8), np.uint8)
    picture[2:6, 2 : 4 + TONES[name] // 60] = TONES[name]
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(picture).save(path)


def lay_out(*patterns, classes=PETS):
    """Three pictures of each class for each pattern, in which {c} is the class, and {n} counts through them all."""
    for pattern in patterns:
        for number, name in enumerate(classes * 3):
            save("d/" + pattern.format(c=name, n=number) + ".png", name)


def write_list(path, header, row):
    """As a spreadsheet on Windows saves it."""
    rows = [row.format(n=n, c=name, cat=int(name == "cat"), dog=int(name == "dog")) for n, name in enumerate(PETS * 3)]
    Path(path).write_bytes("\r\n".join([header, *rows, ""]).encode("utf-8-sig"))


def read(source, **keys):
    return open_collection(source, DataSettings(**keys))


def assert_read(parts, classes=PETS, **keys):
    for source in ("d", shutil.make_archive("flat", "zip", "d"), shutil.make_archive("wrapped", "zip", ".", "d")):
        found = read(source, **keys)
        assert sorted(found.classes) == sorted(classes)
        assert [found.fetch(i).max() for i in range(len(found.names))] == [TONES[label] for label in found.labels]
        assert {part: found.parts.count(part) for part in found.parts} == parts


@pytest.mark.parametrize(
    ("train", "test"),
    [
        ("training_set/{c}/{n}", "test_set/{c}/{n}"),
        ("seg_train/seg_train/{c}/{n}", "seg_test/seg_test/{c}/{n}"),
        ("Train_Data/{c}/{n}", "TestData/{c}/{n}"),
        ("x/x/training-images/{c}/{n}", "x/x/testset/{c}/{n}"),
        ("train2017/images/{c}/{n}", "test2017/images/{c}/{n}"),
        ("train/train/{c}/{n}", "test/{c}/{n}"),
        ("{c}/train/{n}", "{c}/test/{n}"),
        ("train/{c}.{n}", "test/{c}.{n}"),
        ("train/train/{c}_00{n}", "test1/{c} ({n})"),
        ("train/img_00{n}_{c}", "test/{c}{n}"),
        ("asl_train/asl_train/{c}/{n}", "asl_test/asl_test/{c}_test{n}"),
    ],
)
def test_parts_under_their_usual_names(train, test):
    lay_out(train, test)
    assert_read({"train": 6, "test": 6})


@pytest.mark.parametrize("pattern", ["{c}.{n}", "images/{c}_{n}", "train/{c}-{n}", "{c}/images/{n}"])
def test_one_part(pattern):
    lay_out(pattern)
    assert_read({"train": 6})


@pytest.mark.parametrize("classes", [("cat", "train"), ("cat", "test"), ("cat", "dog", "train", "test")])
def test_a_class_may_be_called_train_or_test(classes):
    lay_out("{c}/{n}", classes=classes)
    assert_read({"train": 3 * len(classes)}, classes)
    shutil.rmtree("d")
    lay_out("train/{c}/{n}", "val/{c}/{n}", classes=classes)
    assert_read({"train": 3 * len(classes), "validation": 3 * len(classes)}, classes)


def test_only_train_and_test_as_classes_must_be_said():
    lay_out("{c}/{n}", classes=("train", "test"))
    with pytest.raises(Mark1Error, match="class_level to 1"):
        read("d")
    assert_read({"train": 6}, ("train", "test"), class_level=1)


@pytest.mark.parametrize("loose", ["test/{n}", "test/test/{n}", "test/unknown/{n}", "single_prediction/{n}"])
def test_a_part_without_labels_is_left_out_and_can_be_classified(loose):
    lay_out("train/{c}/{n}", loose)
    with pytest.warns(UserWarning, match="6 picture.* no labels.*classify"):
        assert_read({"train": 6})
    answered = unlabelled_pictures(Path("d", loose.partition("/")[0]))
    assert [picture.max() for _, picture in answered] == [60, 120] * 3


@pytest.mark.parametrize("names", [("IMG_{n}", "DSC_{n}"), ("ann_{c}_{n}", "bob_{c}_{n}"), ("a{n}", "b{n}")])
def test_names_that_tell_no_class_are_refused(names):
    lay_out(*(f"train/{name}" for name in names))
    with pytest.raises(Mark1Error, match="nothing tells the class"):
        read("d")


def test_class_level_settles_two_batches_everywhere():
    lay_out("Set1/{c}/{n}", "Set2/{c}/{n}")
    with pytest.raises(Mark1Error, match=r"'Set1', 'Set2' hold the same subfolders, 'cat', 'dog'.*class_level"):
        read("d")
    assert_read({"train": 12}, class_level=2)
    assert read("d", class_level=1).classes == ["Set1", "Set2"]
    with pytest.raises(Mark1Error, match="2 level"):
        read("d", class_level=3)
    machine = Machine(data="d", settings={"data.class_level": 2, "data.test_path": "d/Set2"})
    assert len(machine.evaluate().names) == 6
    with pytest.warns(UserWarning, match="training data"):
        assert len(machine.evaluate("d").names) == 12


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("id,label", "{n},{c}"),
        ("breed;id", "{c};{n}"),
        (",file_name,kind", "{n},train/{n}.png,{c}"),
        ("path\tlabel\tnotes", "train\\{n}.PNG\t{c}\t"),
        ("filename, cat, dog", "{n}.png, {cat}, {dog}"),
        ("", "{n},{c}"),
        ("sep=;\r\nid;breed;Remarks", "{n}.0;{c};fine"),
    ],
)
def test_labels_in_a_list(header, row):
    lay_out("train/{n}", "test/{n}")
    write_list("d/trainLabels.csv", header, row)
    write_list("d/sampleSubmission.csv", "id,label", "{n},cat")
    with pytest.warns(UserWarning, match="test/' have no labels"):
        assert_read({"train": 6})
    assert read("d/trainLabels.csv").labels == list(PETS * 3)


def test_a_list_in_each_part():
    lay_out("train/{n}", "valid/{n}", "test/{n}")
    write_list("d/train/_classes.csv", "filename, cat, dog", "{n}.png, {cat}, {dog}")
    write_list("d/valid/metadata.csv", "file_name,label", "{n}.png,{c}")
    write_list("d/test/metadata.jsonl", "", '{{"file_name": "{n}.png", "label": "{c}"}}')
    assert_read({"train": 6, "validation": 6, "test": 6})


@pytest.mark.parametrize(
    ("header", "row", "cause"),
    [
        ("id,kind,owner", "{n},{c},ann", "label_column to one of 'kind', 'owner'"),
        ("id,cat,dog", "{n},1,{dog}", "line 3: 2 classes are marked"),
        ("id,label", "{n},#N/A", "line 2: '#N/A' is not a label"),
        ("file,label", "0.png,{c}", "both 'cat' and 'dog'"),
    ],
)
def test_lists_that_are_ambiguous(header, row, cause):
    lay_out("part_1/{n}", "part_2/1{n}")
    write_list("d/labels.csv", header, row)
    with pytest.raises(Mark1Error, match=cause):
        read("d")


def test_a_list_that_contradicts_the_folders():
    for number, name in enumerate(PETS * 3):
        save(f"d/{'monday' if number < 3 else 'friday'}/{number}.png", name)
    write_list("d/labels.csv", "id,label", "{n},{c}")
    with pytest.raises(Mark1Error, match=r"class_level.*label_column"):
        read("d")
    assert_read({"train": 6}, label_column="Label")


def test_folders_for_training_and_a_list_for_testing():
    lay_out("train/{c}/{n}", "test/00{n}")
    write_list("d/test.csv", "id,label", "{n},{c}")
    assert_read({"train": 6, "test": 6})


def test_one_class_can_be_scored_whatever_its_files_are_called():
    lay_out("all/{c}/{n}")
    lay_out("one/{c}/ann_{n}", "one/{c}/bob_{n}", classes=("cat",))
    machine = Machine(data="d/all", settings={"data.test_path": "d/one"})
    assert machine.evaluate().targets.tolist() == [0] * 6


def test_a_missing_number_is_not_a_class():
    Path("d.csv").write_text("label,p0,p1,p2,p3\n1.0,1,2,3,4\nNaN,4,3,2,1")
    with pytest.raises(Mark1Error, match="line 3: 'NaN' is not a label"):
        read("d.csv")


def test_a_zip_for_each_class():
    for name in PETS:
        save(f"{name}/0.png", name)
        shutil.make_archive(f"d/{name}-samples", "zip", name)
    assert_read({"train": 2})


def test_names_in_another_code_page():
    save("0.png", "cat")
    with zipfile.ZipFile("plain.zip", "w") as archive:
        archive.write("0.png", "XXXX/0.png")
        archive.write("0.png", "dog/0.png")
    Path("western.zip").write_bytes(Path("plain.zip").read_bytes().replace(b"XXXX", "café".encode("cp850")))
    assert read("western.zip").classes == ["café", "dog"]
    for name in ("ソフ".encode("shift_jis"), "кошк".encode("cp866")):
        Path("other.zip").write_bytes(Path("plain.zip").read_bytes().replace(b"XXXX", name))
        with pytest.raises(Mark1Error, match=r"not UTF-8\. Unpack it first"):
            read("other.zip")


def test_emnist_is_upright_and_named():
    upright = np.random.default_rng(0).integers(256, size=(2, 4, 4), dtype=np.uint8)
    Path("d").mkdir()
    images = struct.pack(">4I", 0x803, 2, 4, 4) + upright.transpose(0, 2, 1).tobytes()
    Path("d/emnist-letters-train-images-idx3-ubyte.gz").write_bytes(gzip.compress(images))
    Path("d/emnist-letters-train-labels-idx1-ubyte").write_bytes(struct.pack(">2I2B", 0x801, 2, 2, 1))
    Path("d/emnist-letters-mapping.txt").write_bytes(b"1 65 97\r\n2 66 98\r\n")
    for source in ("d", shutil.make_archive("e", "zip", ".", "d")):
        found = read(source)
        assert found.labels == ["B", "A"] and (found.stack == upright).all()


PIXELS = np.random.default_rng(0).integers(256, size=(12, 16))
DIGITS = np.array([7, 8] * 6)
HEADINGS = [f"pixel{number}" for number in range(16)]


def write_pixels(path, place, heading=None, number_format="%d"):
    header = ",".join([*HEADINGS[:place], heading, *HEADINGS[place:]]) if heading else ""
    np.savetxt(path, np.insert(PIXELS, place, DIGITS, axis=1), number_format, ",", "\r\n", header, comments="")


def assert_pixels(found):
    assert found.labels == ["7", "8"] * 6
    assert np.abs(found.stack.reshape(12, 16) - PIXELS * (255 / PIXELS.max())).max() <= 0.5


@pytest.mark.parametrize("number_format", ["%d", "%.1f", "%.18e"])
@pytest.mark.parametrize("place", [0, 5, 16])
def test_the_label_may_stand_in_any_column(place, number_format):
    write_pixels("d.csv", place, "class_id", number_format)
    assert_pixels(read("d.csv"))
    write_pixels("d.csv", place, None, number_format)
    assert_pixels(read("d.csv", label_column=place + 1))
    if place:
        with pytest.raises(Mark1Error, match="label_column"):
            read("d.csv")
    else:
        assert_pixels(read("d.csv"))


@pytest.mark.parametrize("header", ["", ",".join(HEADINGS), ",".join(map(str, range(16)))])
def test_pixels_without_labels(header):
    Path("d").mkdir()
    np.savetxt("d/test.csv", PIXELS, "%d", ",", header=header, comments="")
    with pytest.raises(Mark1Error, match="no label column"):
        read("d/test.csv")
    write_pixels("d/train.csv", 16, "label")
    with pytest.warns(UserWarning, match="test.csv has no labels"):
        found = read(shutil.make_archive("d", "zip", "d"))
    assert_pixels(found)
    for table in ("d/test.csv", "d/train.csv"):
        assert np.array_equal([picture for _, picture in unlabelled_pictures(table)], found.stack)


def test_pandas_objects_pair_up_as_lists_do():
    pandas = pytest.importorskip("pandas")
    lay_out("{n}")
    frame = pandas.DataFrame({"path": [f"d/{n}.png" for n in range(6)], "label": PETS * 3}).iloc[[3, 0, 5, 2, 1]]
    for paths in (frame.path, frame[["path"]], frame.path.to_numpy()):
        found = read((paths, frame.label.astype("category")))
        assert [found.fetch(i).max() for i in range(5)] == [TONES[label] for label in found.labels]
    assert_pixels(read((pandas.DataFrame(PIXELS, dtype="Int64"), pandas.Series(DIGITS * 1.0, dtype=object))))
    with pytest.raises(Mark1Error, match="different orders"):
        read((frame.path, frame.label.sort_index()))
    for labels in (frame.label.where(frame.index != 5), ["a", "b", float("nan"), "a", "b"]):
        with pytest.raises(Mark1Error, match="missing, the first at position 2"):
            read((frame.path, labels))


def test_pages_are_held_out_whole_if_there_are_enough():
    lay_out("{c}/page-a_{n}")
    assert len(split(read("d"), list(PETS), DataSettings())["test"]) == 0
    lay_out(*(f"{{c}}/page-{page}_{{n}}" for page in "bcde"))
    found = read("d")
    held = [found.names[number] for number in split(found, list(PETS), DataSettings())["test"]]
    assert len(held) == 6 and len({name[9] for name in held}) == 1


def test_exported_names_come_back_as_typed():
    names = ["50%", "why?", "Mr.", "con", "NUL.txt", "a", "A", "50%25", "train", "__MACOSX", "a/b"]
    console = console_for("drawings")
    for name in names:
        console.trainer.add_class(name)
    camera = console.trainer.settings.camera
    console.trainer.set_examples(tuple(make_example(np.eye(8, dtype=np.uint8) * 255, name, camera) for name in names))
    files.save_tray(console)
    assert sorted(read(console.folder / "drawings").labels) == sorted(names)
    on_windows = {folder.lower() for folder in name_folders(Path("other"), names).values()}
    assert len(on_windows) == len(names) and not on_windows & {"con", "nul.txt", "mr.", "why?"}
    save("own/50%25/0.png", "cat")
    assert read("own").classes == ["50%25"]


@pytest.mark.parametrize("as_json", [False, True])
def test_train_lists_the_classes(as_json, cli):
    lay_out("{c}/{n}")
    arguments = ["train", "--data", "d", "--no-report", "--set", "training.epochs=1"]
    printed = cli(*arguments, "--json") if as_json else cli(*arguments)
    assert "cat (2), dog (2)" in (printed.err if as_json else printed.out)
    assert printed.out.startswith("{" if as_json else "Classes")


SPLIT_COLUMNS = [
    ("split", "train", "test", "test"),
    ("Subset", "training", "val", "validation"),
    ("Usage", "Training", "PrivateTest", "test"),
    ("data set", "TRAIN", "valid", "validation"),
    ("is_valid", "False", "True", "validation"),
    ("is_training_image", "1", "0", "test"),
]


@pytest.mark.parametrize(("heading", "kept", "held", "part"), SPLIT_COLUMNS)
def test_a_column_gives_the_split_whatever_gives_the_labels(heading, kept, held, part):
    marks = [kept] * 4 + [held] * 2
    for pattern, header, row in [
        ("{n}", "file,kind", "{n}.png,{c}"),
        ("{c}/{n}", "file,label", "{c}/{n}.png,{c}"),
        ("{c}/{n}", "file", "{n}.png"),
        ("{c}_{n}", "file", "{c}_{n}.png"),
    ]:
        lay_out(pattern)
        rows = [f"{row.format(n=n, c=PETS[n % 2])},{mark}" for n, mark in enumerate(marks)]
        Path("d/about.csv").write_text("\n".join([f"{header},{heading}", *rows]))
        found = read("d")
        assert {Path(name).stem[-1] for name, own in zip(found.names, found.parts) if own == part} == {"4", "5"}
        assert (found.classes, found.parts.count("train")) == (list(PETS), 4)
        shutil.rmtree("d")
    rows = [f"{mark},{PETS[n % 2]},1,2,3,255" for n, mark in enumerate(marks)]
    Path("p.csv").write_text("\n".join([f"{heading},kind,p0,p1,p2,p3", *rows]))
    assert (read("p.csv").labels, read("p.csv").parts) == (list(PETS * 3), ["train"] * 4 + [part] * 2)


def test_a_split_that_cannot_be_understood_is_not_thrown_away():
    Path("p.csv").write_text("label,subset,p0,p1,p2,p3\na,train,1,2,3,4\nb,tset,4,3,2,1")
    with pytest.raises(Mark1Error, match="line 3: the split 'tset'"):
        read("p.csv")


def test_columns_that_only_sound_like_a_split_give_none():
    Path("p.csv").write_text("label,is_valid,camera,p0,p1,p2,p3\na,True,test_rig,1,2,3,4\nb,True,test_rig,4,3,2,1")
    assert read("p.csv").parts == ["train", "train"]


def test_text_files_give_the_split_of_class_folders():
    lay_out("images/{c}/{n}")
    Path("d/test1.txt").write_text("cat/0\ndog/1\n")
    Path("d/test2.txt").write_text("cat/0\ncat/2\n")
    Path("d/val.txt").write_text("dog/3.png 1\n")
    assert_read({"train": 3, "validation": 1, "test": 2})


@pytest.mark.parametrize("pattern", ["{c}/{part}_{n}", "{c}_{part}_{n}"])
def test_file_names_give_the_split(pattern):
    lay_out(*(pattern.replace("{part}", part) for part in ("train", "test")))
    assert_read({"train": 6, "test": 6})


@pytest.mark.filterwarnings("ignore:.*left out")
def test_a_list_beside_those_of_the_parts_stays_out():
    lay_out("Train/{n}", "Test/{n}", "Icons/{n}")
    for name in ("Train", "Test", "Icons"):
        write_list(f"d/{name}.csv", "Path,ClassId", name + "/{n}.png,{c}")
    assert_read({"train": 6, "test": 6})


def test_a_text_file_labels_one_part():
    lay_out("train/{c}/images/{n}", "val/images/v{n}")
    write_list("d/val/val_annotations.txt", "", "v{n}.png\t{c}\t0\t0\t7\t7")
    assert_read({"train": 6, "validation": 6})


@pytest.mark.parametrize(
    ("pattern", "stems", "classes"),
    [
        ("{}_{:02}", "airbus320 boeing737 boeing747", None),
        ("{1:03}-{0}", "f16 f22 b52", None),
        ("{} ({})", "1_cent 2_cent 1_euro 5_euro", None),
        ("{}_{}", "class1 class2", None),
        ("{}_{}", "iphone10 iphone11 galaxy10 galaxy11", None),
        ("{}-{:02}_jpg.rf.3f9a", "euro_20 euro_50 cent_20 cent_50", None),
        ("{}_{}", " ".join(f"{pet}_{who}" for pet in PETS for who in range(101, 106)), "cat " * 5 + "dog " * 5),
        ("{}-!-{}", "1 2 a.b train", None),
        ("{}_{}", "cat1 cat2 dog1 dog2 dog3", "cat cat dog dog dog"),
        ("{}_{}", "cat_2023 cat_2024 dog_2023 dog_2024", "cat cat dog dog"),
        ("{}_{}", "cat_20240101 cat_20240102 dog_20240103", "cat cat dog"),
        ("{}_{}", "cat_17 dog_23", "cat dog"),
    ],
)
def test_numbers_that_name_a_class_stay_and_those_that_count_go(pattern, stems, classes):
    names = [pattern.format(stem, n) + ".png" for stem in stems.split() for n in range(4)]
    assert classes_in_names(names) == np.repeat((classes or stems).split(), 4).tolist()


def test_a_machine_that_learned_merged_classes_still_scores_their_pictures():
    for number in range(12):
        save(f"d/{('cat', 'dog7', 'dog9')[number % 3]}_{number}.png", "cat")
    assert read("d").classes == ["cat", "dog7", "dog9"]
    assert open_for_scoring("d", DataSettings(), ["cat", "dog"]).labels == ["cat"] * 4 + ["dog"] * 8


@pytest.mark.parametrize(("packing", "ending"), [("tar", "tar"), ("gztar", "TGZ"), ("xztar", "tar.xz"), ("zip", "tm")])
def test_archives_alone_and_inside_a_folder(packing, ending, monkeypatch):
    lay_out("train/{c}/{n}", "test/{c}/{n}")
    Path("outer").mkdir()
    archive = Path(shutil.make_archive("a", packing, "d")).rename(f"outer/a.{ending}")
    for found in (read(archive), read("outer")):
        assert [found.fetch(i).max() for i in range(12)] == [TONES[label] for label in found.labels]
        assert found.parts.count("test") == 6
    Path(f"cut.{ending}").write_bytes(archive.read_bytes()[:200])
    with pytest.raises(Mark1Error, match=r"cannot be unpacked|not a whole"):
        read(f"cut.{ending}")
    monkeypatch.setattr(file_trees, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(Mark1Error, match="more than the limit"):
        read(archive)


@pytest.mark.parametrize(("ending", "packer"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_packed_tables(ending, packer, monkeypatch):
    write_pixels("plain.csv", 0, "label")
    Path("d").mkdir()
    for part in ("train", "test"):
        Path(f"d/{part}.csv.{ending}").write_bytes(packer.compress(Path("plain.csv").read_bytes()))
    assert_pixels(read(f"d/train.csv.{ending}"))
    assert read("d").parts == ["train"] * 12 + ["test"] * 12
    monkeypatch.setattr(file_trees, "MAX_TEXT_BYTES", 100)
    with pytest.raises(Mark1Error, match="more than the limit"):
        read("d")


@pytest.mark.parametrize(
    ("header", "row"), [("emotion,pixels,Usage\n", "{},{},Training"), ("", '{},"[{}]"'), ("", "{},{},train")]
)
def test_pixels_in_one_cell(header, row):
    joint = ", " if "[" in row else " "
    rows = [row.format(digit, joint.join(map(str, pixels))) for digit, pixels in zip(DIGITS, PIXELS)]
    Path("d.csv").write_text(header + "\n".join(rows))
    assert_pixels(read("d.csv"))


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (0, 3, 1, 2)], ids=["by pixel", "by plane"])
def test_pixels_in_colour(order):
    pictures = np.zeros((2, 8, 8, 3), np.uint8)
    pictures[0, 2:6, 1:4] = 255, 200, 0
    pictures[1, 5:, :] = 30, 60, 250
    header = ",".join([*(f"pixel{number}" for number in range(192)), "label"])
    np.savetxt("d.csv", np.c_[pictures.transpose(order).reshape(2, -1), [0, 1]], "%d", ",", header=header, comments="")
    assert np.array_equal(read("d.csv").stack, [Image.fromarray(picture).convert("L") for picture in pictures])


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("data_batch_1", "CIFAR.*Parquet"),
        ("cat.ndjson", "Quick, Draw.*npy"),
        ("a.pkl.gz", "pickle"),
        ("a.7z", "Unpack"),
    ],
)
def test_what_is_not_read_is_named_with_a_way_on(name, said):
    Path("d").mkdir()
    Path("d", name).write_bytes(b"\x80\x04")
    for source in ("d", f"d/{name}"):
        with pytest.raises(Mark1Error, match=said):
            read(source)


@pytest.mark.parametrize(
    ("folder", "note"),
    [("images/train", "labels/{}.txt"), ("JPEGImages", "{}.xml"), ("train", "_annotations.coco.json")],
)
def test_boxes_are_named_for_what_they_are(folder, note):
    lay_out(folder + "/{n}")
    Path("d/labels").mkdir()
    for number in range(6):
        Path("d", note.format(number)).write_text("0 .5 .5 .8 .8")
    with pytest.raises(Mark1Error, match=r"boxes.*Cut each thing out"):
        read("d")
