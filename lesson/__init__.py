"""The subject of Holdout Lab as plain Python. Only `lesson.ui` draws anything."""
