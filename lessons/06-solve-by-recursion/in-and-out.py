from turtlemaze import erase, load_maze
from turtlemaze import paint, show_maze

maze = load_maze()
show_maze()

# Walk right as far as the road goes.
#zh 一直向右走，走到没有路为止。
def walk(r, c):
    if not maze.is_road(r, c):
        return
    paint(r, c, "gold")
    walk(r, c + 1)
    paint(r, c, "skyblue")

walk(*maze.entrance)
