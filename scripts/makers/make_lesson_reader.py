"""Trains the small word reader that lesson 9 opens: python -m scripts.makers.make_lesson_reader"""

from mark1.console.scenes.word_scene import READER_FILE
from mark1.structured import WordReader
from mark1.structured.words.handwriting import rendered_words

# The lesson shows only clean printed letters, and its cards tell what this camera makes of them.
PLAIN_CAMERA = {"camera.background": "keep", "camera.pen": 0}


def train_reader():
    settings = {"association.units": 1024, "training.epochs": 6} | PLAIN_CAMERA
    return WordReader.train(rendered_words(), settings=settings, language=None)  # the lesson is about the chain


if __name__ == "__main__":
    train_reader().save(READER_FILE)
    print(f"Wrote {READER_FILE}")
