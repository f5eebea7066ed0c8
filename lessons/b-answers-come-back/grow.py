def grow(pads, goal):
    if pads < goal:
        return grow(pads * 2, goal)
    return pads

print(grow(3, 20))
