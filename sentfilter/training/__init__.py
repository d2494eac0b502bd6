"""Trains a Kim CNN. Only `network` and `loop` import TensorFlow, so the rest loads at once."""
