"""What the operator can do. Each action is a function that takes the console."""
