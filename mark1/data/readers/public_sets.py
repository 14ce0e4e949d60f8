"""Public data sets, fetched once into the user's cache and checked against their published checksums."""

from pathlib import Path

from ...errors import Mark1Error, nearest, reason
from ...files.user_folders import cache_folder
from ...speed.progress import Progress

FILES = [f"{part}-{kind}-ubyte.gz" for part in ("train", "t10k") for kind in ("images-idx3", "labels-idx1")]
SOURCES = {  # the address, and the MD5 of each of FILES
    "mnist": (
        "https://ossci-datasets.s3.amazonaws.com/mnist/",
        "f68b3c2dcbeaaa9fbdd348bbdeb94873 d53e105ee54ea40749a09fcbcd1e9432 "
        "9fb629c4189551a2d022fa330f9573f3 ec29112dd5afa0611ce80d1b7f02629c",
    ),
    "fashion-mnist": (
        "https://raw.githubusercontent.com/zalandoresearch/fashion-mnist/master/data/fashion/",
        "8d4fb7e6c68d591d4c3dfef9ec88bf0d 25c81989df183df01b3e8a0aad5dffbe "
        "bef4ecab320f06d8554ea6380940ec79 bb300cfdad3c16e7a12a480ee83cd310",
    ),
}


def download(name: str, mirror: str | None, progress: Progress) -> Path:
    import pooch

    if name not in SOURCES:
        raise Mark1Error(f"There is no data set '{name}' to get. {nearest(name, SOURCES)}")
    address, checksums = mirror or SOURCES[name][0], SOURCES[name][1].split()
    if not address.lower().startswith(("https://", "http://", "ftp://")):
        raise Mark1Error(f"{address}: not downloaded. A --mirror starts with https://, http:// or ftp://.")
    folder = cache_folder() / name
    pooch.get_logger().setLevel("WARNING")
    for done, (file, checksum) in enumerate(zip(FILES, checksums)):
        progress("Downloading", done, len(FILES))
        url = f"{address.rstrip('/')}/{file}"
        try:
            pooch.retrieve(url, f"md5:{checksum}", file, folder)
        except (OSError, ValueError) as error:  # a failed connection or address is an OSError
            cause = reason(error)[:200] if isinstance(error, OSError) else "its checksum is wrong"
            raise Mark1Error(f"{url}: not downloaded ({cause}). Try again, or name another --mirror.") from None
    return folder
