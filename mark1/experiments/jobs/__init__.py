"""Does the many jobs of a sweep or a study: several at once, and none twice."""
