import type { Catalogue } from "../text.ts";

export const assignmentMessages = {
  "author.yours": { en: "Your exercises", zh: "你的练习" },
  "author.untitled": { en: "Untitled exercise", zh: "未命名的练习" },
  "author.new": { en: "New exercise", zh: "新建练习" },
  "author.copy": { en: "Make a copy", zh: "复制一份" },
  "author.copyOf": { en: "{title} (copy)", zh: "{title}（副本）" },
  "author.delete": { en: "Delete this exercise", zh: "删除这道练习" },
  "author.deleted": { en: "“{title}” is deleted.", zh: "已删除“{title}”。" },
  "author.keptOwn": {
    en: "Your own “{title}” is newer than the file’s, or has the solution, so it stays as it is. The file’s is among its earlier versions.",
    zh: "你自己的“{title}”比文件里的新，或者带有参考答案，所以保持不变。文件里的那一份放进了它的历史版本。",
  },
  "author.open": { en: "Open a file…", zh: "打开文件……" },

  "author.title": { en: "Title", zh: "标题" },
  "author.title.example": { en: "Factorial", zh: "阶乘" },
  "author.task": { en: "Task", zh: "题目" },
  "author.task.note": { en: "What to do, in markdown.", zh: "要做什么，用 Markdown 写。" },
  "author.task.example": {
    en: "Write `factorial(n)`, which returns 1 × 2 × … × n.",
    zh: "编写 `factorial(n)`，返回 1 × 2 × … × n。",
  },
  "author.starter": { en: "Starter", zh: "初始代码" },
  "author.starter.note": { en: "The code that students begin with.", zh: "学生从这段代码开始写。" },
  "author.solution": { en: "Solution", zh: "参考答案" },
  "author.solution.note": { en: "A whole sketch that is right.", zh: "一个完整、正确的程序。" },
  "author.codeKeys": {
    en: "To leave, press Esc and then Tab or Shift+Tab",
    zh: "要离开，先按 Esc，再按 Tab 或 Shift+Tab",
  },
  "author.answers": { en: "Answers to input()", zh: "给 input() 的回答" },
  "author.answers.note": {
    en: "One a line, in order. Every run gets these same answers, so to try several cases, use example calls.",
    zh: "每行一个，按提问的顺序写。每次运行得到的都是这些回答；想试多种情况，请用示例调用。",
  },
  "author.examples": { en: "Example calls", zh: "示例调用" },
  "author.examples.note": {
    en: "One a line. Students are shown those with a result after `->`; for the rest, the solution gives it. Leave this empty to judge by the picture or the printed lines.",
    zh: "每行一个。在 `->` 后面写了结果的，学生看得到；其余的以参考答案的结果为准。留空则按画出的图或打印的内容来检查。",
  },
  "author.isRecursive": { en: "The answer must come from recursion", zh: "答案必须用递归得出" },
  "author.hints": { en: "Hints", zh: "提示" },
  "author.hints.note": { en: "Students open them one at a time.", zh: "学生可以一条一条地打开。" },
  "author.addHint": { en: "Add a hint", zh: "添加提示" },
  "author.removeHint": { en: "Remove hint {number}", zh: "删除提示 {number}" },
  "author.afterwards": {
    en: "When students have handed in their files, check them on this computer:",
    zh: "学生交来文件以后，请在这台电脑上检查：",
  },
  "author.onlyRecorded": {
    en: "This copy came without its solution. It can check a class’s work and be given out again, but cannot be edited.",
    zh: "这份副本不带参考答案。它可以用来检查全班的作业，也可以再次布置，但不能修改。",
  },

  "author.studentView": { en: "What students see", zh: "学生看到的样子" },
  "author.introduction": {
    en: "Fill in the form, and the exercise appears here. The grey words in it are only an example. When it is ready, give it out as a link or a file: there are no accounts, and nothing is uploaded.",
    zh: "填好表单，练习就会出现在这里。表单里的灰色文字只是示范。写好以后，用链接或文件发给学生：不需要账号，也不会上传任何东西。",
  },
  "author.try": { en: "Try it as a student", zh: "像学生一样试一试" },
  "author.notKept": { en: "Nothing that you do here is kept.", zh: "在这里做的一切都不会保存。" },

  "author.readiness": { en: "Exercise status", zh: "练习的状态" },
  "author.ready.examples": {
    en: "Ready: judged by its example calls",
    zh: "可以布置：按示例调用检查",
  },
  "author.ready.picture": {
    en: "Ready: judged by its picture alone",
    zh: "可以布置：只按画出的图检查",
  },
  "author.ready.lines": {
    en: "Ready: judged by its printed lines",
    zh: "可以布置：按打印的内容检查",
  },
  "author.notReady": { en: "Not ready: see “{field}”", zh: "还不能布置：请看“{field}”" },
  "author.tooLong": {
    en: "This is longer than {most} characters.",
    zh: "这里超过了 {most} 个字符。",
  },
  "author.bad.title": { en: "Give the exercise a title.", zh: "请给练习起一个标题。" },
  "author.bad.task": { en: "Write the task.", zh: "请写出题目。" },
  "author.bad.starter": {
    en: "The starter already passes, so students would have nothing to do.",
    zh: "初始代码已经能通过，学生就没有事可做了。",
  },
  "author.noSolution": {
    en: "Write a solution. It is what students’ work is compared with.",
    zh: "请写出参考答案，学生的作业要和它对照。",
  },
  "author.solutionFails": { en: "The solution fails.", zh: "参考答案没有通过。" },
  "author.noResult": {
    en: "The solution draws nothing and prints nothing. Have it do one of them, or add example calls.",
    zh: "参考答案既没有画图也没有打印。请让它画图或打印，或者添加示例调用。",
  },
  "author.needsAnswers": {
    en: "The solution waits for `input()`. Add the answer that it should get.",
    zh: "参考答案在等待 `input()`。请添加要给它的回答。",
  },
  "author.badExample": { en: "Line {line}:", zh: "第 {line} 行：" },
  "author.needsSolution": {
    en: "What the solution draws or returns is more than a link or a file can hold in its place. Include the solution, or make its result simpler.",
    zh: "参考答案画的图或返回的值太复杂，链接或文件里记不下。请附上参考答案，或者让结果简单一些。",
  },

  "author.give": { en: "Give out…", zh: "布置给学生……" },
  "author.giveTitle": { en: "Give it to your students", zh: "布置给学生" },
  "author.choose": { en: "Give out together, up to {most}:", zh: "一起布置（最多 {most} 道）：" },
  "author.setTitle": { en: "Name of the set", zh: "这一组的名称" },
  "author.withSolution": { en: "Include the solution", zh: "附上参考答案" },
  "author.isIn": {
    en: "Students can read it under Compare. A file with the solution is also your own backup.",
    zh: "学生可以在“对照”里看到它。附有参考答案的文件也可以当作你自己的备份。",
  },
  "author.isOut": {
    en: "Only what the solution draws, prints or returns is included. None of its code is.",
    zh: "只包含参考答案画的图、打印的内容或返回的值，不包含它的任何代码。",
  },
  "author.refused": { en: "“{title}” cannot be given out.", zh: "“{title}”还不能布置。" },
  "author.link": { en: "Link for students", zh: "给学生的链接" },
  "author.tooLongForLink": {
    en: "This is too much for a link. Give out the file.",
    zh: "内容太多，链接里装不下。请把文件发给学生。",
  },
  "author.saveFile": { en: "Save as a file", zh: "存成文件" },
  "author.export": { en: "Export as a course folder", zh: "导出为课程文件夹" },

  "assigned.examples": { en: "For example", zh: "例如" },
  "assigned.picture": { en: "The picture to draw", zh: "要画出的图" },
  "assigned.lines": { en: "It should print", zh: "应该打印" },
  "assigned.handIn": {
    en: "To hand this in, save your file from",
    zh: "要交这道题，请到这里保存你的文件：",
  },
  "assigned.changed": {
    en: "Your teacher has changed this exercise. Read it again, and press Check.",
    zh: "老师修改了这道练习。请再读一遍，然后按“检查”。",
  },
  "assigned.inSet": { en: "The other exercises of this set", zh: "这一组的其他练习" },
  "assigned.remove": {
    en: "Remove this exercise and my work on it",
    zh: "删除这道练习和我写的内容",
  },
  "assigned.removed": { en: "The exercise is removed", zh: "这道练习已删除" },
  "assigned.missing": { en: "This exercise is not here", zh: "找不到这道练习" },
  "assigned.missingText": {
    en: "Open the link or the file that your teacher gave out, or restore your saved work.",
    zh: "请打开老师发的链接或文件，或者恢复你保存的作业。",
  },
  "assigned.unreadable": {
    en: "Its copy in this browser is damaged, or from a newer version of Turtle Maze. Open your teacher’s link or file again. Your code is safe.",
    zh: "这个浏览器里的副本已损坏，或者来自更新版本的海龟迷宫。请重新打开老师的链接或文件，你的代码还在。",
  },
  "assigned.openText": {
    en: "Open a file of exercises or of feedback. None of your code is changed.",
    zh: "打开老师发的练习文件或反馈文件。你的代码不会有任何改动。",
  },
  "assigned.open": { en: "Open your teacher’s file…", zh: "打开老师的文件……" },
  "assigned.refused": { en: "{file} was not opened.", zh: "没有打开 {file}。" },
  "assigned.recorded": {
    en: "Your teacher can see what the file records: all your code and its earlier versions, your own sketches, the hints that you opened, and whether you saw a reference solution before you passed. Their page also points out code that is much like the reference or a classmate’s.",
    zh: "老师能看到文件里记录的内容：你的全部代码和历史版本、你自己的程序、你打开过的提示，以及你是不是在通过之前看过参考答案。和参考答案或同学很像的代码，老师的页面也会指出来。",
  },
  "assigned.foreign": {
    en: "This is not a file of exercises from “Set an exercise”.",
    zh: "这不是从“布置练习”保存的练习文件。",
  },
  "assigned.overLimit": {
    en: "This holds more than a set may: {count} exercises, with {most} characters in each part.",
    zh: "内容超过了上限：一组最多 {count} 道练习，每一部分最多 {most} 个字符。",
  },
  "assigned.noRoom": {
    en: "This browser keeps at most {most} such exercises. Remove some first.",
    zh: "这个浏览器最多保存 {most} 道这样的练习，请先删掉一些。",
  },

  "feedback.foreign": {
    en: "This is not a teacher’s file of exercises or of feedback.",
    zh: "这不是老师发的练习文件或反馈文件。",
  },
  "feedback.otherCourse": {
    en: "This feedback is about another course.",
    zh: "这份反馈属于另一门课程。",
  },
  "feedback.question": { en: "Is this feedback yours?", zh: "这是给你的反馈吗？" },
  "feedback.isFor": {
    en: "It was written for “{student}”, and does not match the name and the work on this computer.",
    zh: "它是写给“{student}”的，和这台电脑上的姓名及作业对不上。",
  },
  "feedback.isForNamesake": {
    en: "It has your name, but it answers work from another browser. It may be for somebody else called “{student}”.",
    zh: "上面写的是你的姓名，但它对应的作业来自另一个浏览器。它也可能是写给另一位“{student}”的。",
  },
  "feedback.isMine": { en: "It is mine", zh: "是给我的" },
  "feedback.added": {
    en: "The feedback is added. It also shows beside each piece of work.",
    zh: "反馈已添加，在对应的作业旁边也能看到。",
  },

  "file.zipped": {
    en: "This is a zip archive or a document. If the file is inside, unpack it first.",
    zh: "这是压缩包或文档。如果文件在里面，请先解压。",
  },
  "file.tooLarge": {
    en: "This file is larger than {most} MB, too large to be one of ours.",
    zh: "这个文件超过了 {most} MB，海龟迷宫的文件不会这么大。",
  },
  "file.holds.work": {
    en: "This file holds a student’s work. Open it in the class overview, or restore it under “My work”.",
    zh: "这个文件里是学生的作业。请在班级概览里打开，或者在“我的作业”里恢复。",
  },
  "file.holds.exercises": {
    en: "This file holds exercises, and no student’s work. A teacher opens it under “Set an exercise”, and a student under “My work”.",
    zh: "这个文件里是练习题，不是学生的作业。老师请在“布置练习”里打开，学生请在“我的作业”里打开。",
  },
  "file.holds.feedback": {
    en: "This file holds a teacher’s feedback. The student opens it under “My work”.",
    zh: "这个文件里是老师的反馈，请学生在“我的作业”里打开。",
  },
} satisfies Catalogue;
