"""Making and advancing a boss."""

from goblinhorde.rules.swift.builder import SwiftBuilder

PART = SwiftBuilder
