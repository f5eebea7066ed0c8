const start = param("start", 5);

const count = (n) => {
  if (n > 0) {
    console.log(`${n}`);
    return count(n - 1);
  }
};

count(start);
console.log("Lift off!");
