"""Takes a machine out of mark1, as files for other programs and for real hardware. Start at `formats`.

`c_source` and `onnx_file` both write a program from the machine's `blueprint`.
"""
