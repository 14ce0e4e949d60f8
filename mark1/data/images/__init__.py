"""Picture files and arrays, brought to upright 8-bit grey, or colour."""
