"""For a teacher's own script: `read_results` opens the file that a student's RESULTS key saved."""

from ..console.student.records import Choice, LessonRecord, Results, StepRecord, read_results

__all__ = ["Choice", "LessonRecord", "Results", "StepRecord", "read_results"]
