import type { Group } from "../entry.ts";

export const lists: Group = {
  title: "reference.lists",
  entries: [
    {
      owner: "builtins",
      names: ["list"],
      forms: ["()", "(items)"],
      type: "list",
      description: {
        en: "Makes a new list, empty or with these items.",
        zh: "创建一个新列表，可以是空的，也可以装入给出的元素。",
      },
      example: "print(list(range(4)))",
    },
    {
      owner: "list",
      names: ["append"],
      forms: ["(item)"],
      description: {
        en: "Adds an item to the end of the list, and gives back `None`.",
        zh: "把一个元素添加到列表末尾，返回的是 `None`。",
      },
      example: "stack = [1, 2]\nstack.append(3)\nprint(stack)",
    },
    {
      owner: "list",
      names: ["pop"],
      forms: ["()", "(index)"],
      description: {
        en: "Takes out the last item, or the one at `index`, and gives it.",
        zh: "取出最后一个元素（或下标为 `index` 的元素），并返回它。",
      },
      example: "stack = [1, 2, 3]\nprint(stack.pop(), stack)",
    },
    {
      owner: "list",
      names: ["extend"],
      forms: ["(items)"],
      description: {
        en: "Adds each of these items to the end of the list.",
        zh: "把给出的元素逐个添加到列表末尾。",
      },
      example: "path = [1, 2]\npath.extend([3, 4])\nprint(path)",
    },
    {
      owner: "list",
      names: ["insert"],
      forms: ["(index, item)"],
      description: {
        en: "Puts an item in at `index`, and moves the later ones along.",
        zh: "在下标 `index` 处插入一个元素，后面的元素依次后移。",
      },
      example: "path = [2, 3]\npath.insert(0, 1)\nprint(path)",
    },
    {
      owner: "list",
      names: ["remove"],
      forms: ["(item)"],
      description: {
        en: "Takes out the first item that equals this one, which must be there.",
        zh: "删除第一个与它相等的元素；列表里没有就会报错。",
      },
      example: 'ways = ["U", "D", "L"]\nways.remove("D")\nprint(ways)',
    },
    {
      owner: "list",
      names: ["index"],
      forms: ["(item)"],
      description: {
        en: "Gives the index of the first item that equals this one, which must be there.",
        zh: "返回第一个与它相等的元素的下标；列表里没有就会报错。",
      },
      example: "print([5, 6, 7].index(6))",
    },
    {
      owner: "list",
      names: ["count"],
      forms: ["(item)"],
      description: { en: "Gives how many items equal this one.", zh: "返回与它相等的元素有几个。" },
      example: "print([1, 0, 1].count(1))",
    },
    {
      owner: "list",
      names: ["sort"],
      forms: ["(*, key=None, reverse=False)"],
      description: {
        en: "Puts the list's own items in order, and gives back `None`.",
        zh: "就地给列表排序，返回的是 `None`。",
      },
      example: "sizes = [10, 2, 9]\nsizes.sort()\nprint(sizes)",
    },
    {
      owner: "list",
      names: ["reverse"],
      forms: ["()"],
      description: {
        en: "Turns the list's own items round, last first, and gives back `None`.",
        zh: "就地颠倒列表的顺序，返回的是 `None`。",
      },
      example: "path = [1, 2, 3]\npath.reverse()\nprint(path)",
    },
    {
      owner: "list",
      names: ["copy"],
      forms: ["()"],
      type: "list",
      description: {
        en: "Gives a new list of the same items, so any lists inside it are still shared.",
        zh: "返回一个元素相同的新列表；里面嵌套的列表仍然是共用的。",
      },
      example: "path = [1, 2]\nkept = path.copy()\npath.pop()\nprint(path, kept)",
    },
    {
      owner: "list",
      names: ["clear"],
      forms: ["()"],
      description: { en: "Takes every item out of the list.", zh: "清空列表。" },
      example: "path = [1, 2]\npath.clear()\nprint(path)",
    },
    {
      owner: "builtins",
      names: ["tuple"],
      forms: ["(items)"],
      type: "tuple",
      description: {
        en: "Makes a tuple, which cannot change and so can go in a set or be a dictionary's key.",
        zh: "创建一个元组；元组不能修改，所以可以放进集合，或者当字典的键。",
      },
      example: "print(tuple([2, 3]) == (2, 3))",
    },
    {
      owner: "tuple",
      names: ["index"],
      forms: ["(item)"],
      description: {
        en: "Gives the index of the first item that equals this one, which must be there.",
        zh: "返回第一个与它相等的元素的下标；元组里没有就会报错。",
      },
      example: 'print(("U", "D").index("D"))',
    },
    {
      owner: "tuple",
      names: ["count"],
      forms: ["(item)"],
      description: { en: "Gives how many items equal this one.", zh: "返回与它相等的元素有几个。" },
      example: "print((1, 0, 1).count(1))",
    },
    {
      owner: "collections",
      names: ["deque"],
      forms: ["()", "(items)"],
      type: "deque",
      description: {
        en: "Makes a queue, which is quick to add to and take from at both ends.",
        zh: "创建一个双端队列，在两头添加和取出元素都很快。",
      },
      example: "queue = deque([(0, 0)])\nprint(len(queue))",
    },
    {
      owner: "deque",
      names: ["append"],
      forms: ["(item)"],
      description: {
        en: "Adds an item to the back of the queue.",
        zh: "把一个元素添加到队尾（入队）。",
      },
      example: "queue = deque([1])\nqueue.append(2)\nprint(queue)",
    },
    {
      owner: "deque",
      names: ["popleft"],
      forms: ["()"],
      description: {
        en: "Takes out the item at the front of the queue, and gives it.",
        zh: "取出队首的元素（出队），并返回它。",
      },
      example: "queue = deque([1, 2])\nprint(queue.popleft(), queue)",
    },
    {
      owner: "deque",
      names: ["appendleft"],
      forms: ["(item)"],
      description: { en: "Adds an item to the front of the queue.", zh: "把一个元素添加到队首。" },
      example: "queue = deque([1])\nqueue.appendleft(0)\nprint(queue)",
    },
    {
      owner: "deque",
      names: ["pop"],
      forms: ["()"],
      description: {
        en: "Takes out the item at the back of the queue, and gives it.",
        zh: "取出队尾的元素，并返回它。",
      },
      example: "queue = deque([1, 2])\nprint(queue.pop(), queue)",
    },
    {
      owner: "deque",
      names: ["extend"],
      forms: ["(items)"],
      description: {
        en: "Adds each of these items to the back of the queue.",
        zh: "把给出的元素逐个添加到队尾。",
      },
      example: "queue = deque([1])\nqueue.extend([2, 3])\nprint(queue)",
    },
  ],
};
