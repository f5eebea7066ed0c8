function parseMaze(file) {
  const width = +file.match(/\d+/g)[1];
  const squares = [];
  let row = [];
  const start = file.indexOf("\n") + 1;
  for (const each of file.slice(start)) {
    if (each !== "\n") row.push(each === " ");
    else if (row.length < width) return null;
    else {
      squares.push(row);
      row = [];
    }
  }
  return squares;
}
