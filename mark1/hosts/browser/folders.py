"""The folders that a host is given. It uses no other."""

from pathlib import Path
from typing import NamedTuple

OWN_TASK = "own"  # the machine that a teacher put into the site
EXHIBIT_FILE = "exhibit.yaml"  # in the folder `own`, if a curator made the site


class Folders(NamedTuple):
    home: Path  # lasts from one visit to the next: taught work, and students' results
    own: Path  # what the teacher put into the site
    downloads: Path  # whatever is saved here is handed to the user
    uploads: Path  # the machines that the user has opened
