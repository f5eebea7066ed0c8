from turtlemaze import given_route, make_board, param

make_board(param("rows", 5), param("cols", 7))
route = given_route()


# An empty list is false in Python.
def linked(r, c, i, j):
    return [cell for cell in route[r][c] if cell == (i, j)]
