"""Settings, the YAML files that hold them, and building a machine from them."""
