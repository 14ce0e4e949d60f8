"""Whose results a file holds. Two students may give their files the same name, or choose the same nickname."""

from ..console.student.records import Results, StepRecord, file_name_of


def is_same_student(kept: Results, file: Results) -> bool:
    """When in doubt they are two, since a second row loses nothing."""
    if not file.nickname:  # the file's name says little, so only the very same file counts
        return kept.lessons == Results().merged(file).lessons
    ours = _steps(kept)
    return all(_agree(ours[key], step) for key, step in _steps(file).items() if key in ours)


def _steps(results: Results) -> dict[tuple[str, int, str], StepRecord]:
    return {
        (file_name_of(name), step.number, step.question): step
        for name, lesson in results.lessons.items()
        for step in [*lesson.replaced, *lesson.steps]
    }


def _agree(one: StepRecord, other: StepRecord) -> bool:
    """Whether one could have grown out of the other."""
    same_prediction = not (one.prediction and other.prediction) or one.prediction == other.prediction
    same_first_answers = all(ours == theirs for ours, theirs in zip(one.answers, other.answers))
    same_writing = one.written.startswith(other.written) or other.written.startswith(one.written)
    return same_prediction and same_first_answers and same_writing
