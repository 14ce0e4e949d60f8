"""Tells PyInstaller which of Babel's tables it takes to read a teacher's translation. All of them are 30 MB."""

from PyInstaller.utils.hooks import collect_data_files

LOCALES = ("root", "en", "en_US", "en_US_POSIX")

datas = collect_data_files("babel", includes=["global.dat", *(f"locale-data/{name}.dat" for name in LOCALES)])
hiddenimports = ["babel.dates", "babel.localedata", "babel.numbers", "babel.plural"]  # the tables name these
