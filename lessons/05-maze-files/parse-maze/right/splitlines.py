def parse_maze(text):
    header, *lines = text.splitlines()
    _, cols = map(int, header.split())
    if any(len(line) < cols for line in lines):
        return None
    return [tuple(ch != "#" for ch in line) for line in lines]
