"""Names the kinds of data set that are not read, and says how to go on from each."""

import re
from collections.abc import Iterable
from pathlib import Path

from ...errors import Mark1Error
from .file_trees import FileTree

SAVE_AS_NPZ = "and save it with numpy.savez('set.npz', images=..., labels=...)"
KINDS = {  # a pattern for the end of a file's name, and what to say
    r"(data_batch_\d|test_batch)(\.bin)?|^(train|test)\.bin": (
        "one of CIFAR's batches. Give Hugging Face's Parquet files, or in Python what Keras's load_data() returns"
    ),
    r"\.ndjson": "a file of strokes from Quick, Draw! Give its numpy_bitmap files instead, one .npy for each class",
    r"\.(pkl|pickle|p|pt|pth|joblib)(\.gz)?": (
        f"a pickle, which could run any code. If you trust it, load it in Python, {SAVE_AS_NPZ}"
    ),
    r"\.(h5|hdf5)": f"HDF5. Load it with h5py, {SAVE_AS_NPZ}",
    r"\.mat": f"a file of MATLAB. Load it with scipy.io.loadmat, {SAVE_AS_NPZ}",
    r"\.tfrecords?(-\d+-of-\d+)?": f"a file of TensorFlow. Load it with TensorFlow, {SAVE_AS_NPZ}",
    r"\.arrow": "Hugging Face's own store. In Python, give what datasets.load_from_disk returns",
    r"\.(xlsx?|ods)": "a spreadsheet. Save it as CSV",
    r"\.arff": "Weka's table. Save it as CSV",
    r"\.(dcm|nii)(\.gz)?": "a medical scan. Export the scans as PNG, into a folder for each class",
    r"\.(rar|7z|zst)|\.np[yz]\.(gz|bz2|xz)": "packed in a way that is not read. Unpack it, and give what comes out",
}
BOXES = (
    "boxes or outlines for finding things in pictures, as YOLO, COCO and Pascal VOC keep them, while mark1 gives a "
    "whole picture one class. Cut each thing out into a folder for its class, or export the set for classification"
)
COCO = re.compile(r"(coco|instances_\w+)\.json$")


def refuse_if_known(path: Path, names: Iterable[str]) -> None:
    names = sorted(names)
    for pattern, kind in KINDS.items():
        if name := next((name for name in names if re.search(f"({pattern})$", name.lower())), None):
            raise Mark1Error(f"{path}: {'this' if name == path.name else repr(name)} is {kind}.")


def refuse_boxes(tree: FileTree) -> None:
    """They are in one JSON file, or in a file for each picture."""
    notes = {Path(route[-1]).stem for route in tree.ending(".txt", ".xml")}
    noted = sum(Path(route[-1]).stem in notes for route in tree.pictures)
    if 2 * noted > len(tree.pictures) or any(COCO.search(route[-1].lower()) for route in tree.files):
        raise Mark1Error(f"{tree.path}: holds {BOXES}.")
