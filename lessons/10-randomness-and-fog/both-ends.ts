makeBoard(3, 11);
const queue = showList([]);

// The rooms arrive from left to right.
//zh 房间从左到右依次加入。
queue.push([1, 1]);
queue.unshift([1, 3]);
queue.push([1, 5]);
queue.unshift([1, 7]);
queue.push([1, 9]);

visit(queue.pop());
visit(queue.shift());
visit(queue.pop());
visit(queue.pop());
visit(queue.shift());

function visit([r, c]) {
  paint(r, c, "skyblue");
  print(r, c);
}
