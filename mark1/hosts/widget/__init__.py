"""The notebook's host: the panel runs in the kernel, and the site's own scripts show it in a cell."""
