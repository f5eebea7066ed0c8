const start = param("start", 5, { min: 0 });

function countdown(n) {
  // The base case: no numbers are left.
  //zh 终止条件：数完了。
  if (n <= 0) {
    print("Lift off!");
    //zh= print("发射！");
    return;
  }
  print(n);
  // Your line goes here: count down the rest.
  //zh 在这里写一行：倒数剩下的数。
}

countdown(start);
