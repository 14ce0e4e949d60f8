"""Trains the small word reader that lesson 9 opens: python scripts/make_lesson_reader.py"""

from mark1.console.scenes.word import READER_FILE
from mark1.structured import WordReader
from mark1.structured.handwriting import rendered_words


def train_reader():
    return WordReader.train(rendered_words(), settings={"association.units": 1024, "training.epochs": 6})


if __name__ == "__main__":
    train_reader().save(READER_FILE)
    print(f"Wrote {READER_FILE}")
