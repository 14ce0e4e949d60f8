"""nbgrader reads this file when it is run in this folder."""

c = get_config()  # noqa: F821 (nbgrader provides it)

c.CourseDirectory.course_id = "mark1"
c.Execute.timeout = 180  # seconds for one cell. A student's plain loops can be far slower than the solution
