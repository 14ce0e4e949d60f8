"""The camera: any picture becomes 20×20 light levels."""
