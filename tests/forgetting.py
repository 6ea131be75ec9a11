from webapp.coach import queue


def forget_charts():
    queue._in_play.clear()
    queue._looked_up.clear()
