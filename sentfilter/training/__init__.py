"""Trains a Kim CNN. Labelled files are read, checked and scored without loading TensorFlow."""
