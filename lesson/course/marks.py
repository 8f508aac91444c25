def finished_lessons(e): return set()
