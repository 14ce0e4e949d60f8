"""Builds the folder that puts mark1 on the web. What runs in the browser is in `hosts/browser/`."""
