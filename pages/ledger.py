from lesson.ui import board

board.show()
