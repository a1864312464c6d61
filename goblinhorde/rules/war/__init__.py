"""How a saga's war stands, which its scenes read and change."""
