const line = [];

// There are count cards down. Can the rest be laid?
//zh 已经放好了 count 张卡片。剩下的能排好吗？
function lay(count) {
  if (count === 4) return true;
  for (const card of [1, 2, 3, 4]) {
    if (fits(card)) {
      line.push(card);
      print(line);
      if (lay(count + 1)) return true;
      // That led nowhere: take the card back.
      //zh 这样放行不通：把卡片撤回。
      line.pop();
    }
  }
  return false;
}

// May this card go at the end of the line?
//zh 这张卡片可以接在最后面吗？
function fits(card) {
  if (line.length === 0) return true;
  const gap = Math.abs(card - line[line.length - 1]);
  return gap >= 2 && !line.includes(card);
}

print(lay(0));
