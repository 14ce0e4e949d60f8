from .teaching import MOST_OWN_CLASSES

__all__ = ["MOST_OWN_CLASSES"]
