"""`mark1 class`: a server on the teacher's laptop, for the results and the drawings of a whole class."""
