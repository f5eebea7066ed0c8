import type { Catalogue } from "../text.ts";

export const myWorkMessages = {
  "ui.myWork": { en: "My work", zh: "我的作业" },
  "myWork.text": {
    en: "Your work is kept only in this browser, on this computer. Save it as a file to hand it in or to take it with you.",
    zh: "你的作业只保存在这台电脑的这个浏览器里。把它存成文件，就可以交给老师或者带走。",
  },

  "myWork.saveTitle": { en: "Save or hand in", zh: "保存或交作业" },
  "myWork.name": { en: "Your name", zh: "你的姓名" },
  "myWork.save": { en: "Save my work as a file", zh: "把作业存成文件" },
  "myWork.needsName": {
    en: "Type your name first, so that your teacher knows whose file it is.",
    zh: "请先填写姓名，老师才知道这是谁的文件。",
  },
  "myWork.saved": {
    en: "Look in your downloads for “{file}”.",
    zh: "请到下载文件夹里找“{file}”。",
  },

  "myWork.reminder": {
    en: "Some of your work is only in this browser, which may delete it. Safari does after seven days away.",
    zh: "你有些作业只存在这个浏览器里，可能会被它删掉。比如七天不访问，Safari 就会删除。",
  },
  "myWork.saveFile": { en: "Save a file…", zh: "存成文件……" },
  "myWork.later": { en: "Later", zh: "以后再说" },

  "myWork.contents": { en: "What is in your work", zh: "作业里有什么" },
  "myWork.nothing": { en: "There is no work on this computer.", zh: "这台电脑上没有作业。" },
  "myWork.example": { en: "Example {name}", zh: "示例 {name}" },
  "myWork.sharedCopy": { en: "Your copy of a shared sketch", zh: "你改过的一个分享程序" },
  "myWork.gone": { en: "{id} (no longer in this course)", zh: "{id}（课程里已经没有它了）" },
  "myWork.versions": { en: "earlier versions: {count}", zh: "{count} 个历史版本" },
  "myWork.hints": { en: "hints: {count}", zh: "{count} 条提示" },
  "myWork.inputs": { en: "inputs", zh: "输入值" },
  "myWork.showCode": { en: "Show the code", zh: "显示代码" },
  "myWork.unreadable": {
    en: "Records that this version cannot read: {count}. They go into the file as they are.",
    zh: "有 {count} 条记录是这个版本读不了的，它们会原样存进文件。",
  },
  "myWork.tally": {
    en: "sketches: {sketches}, passed: {passed}, mazes: {mazes}",
    zh: "{sketches} 个程序，通过的练习 {passed}，{mazes} 个迷宫",
  },
  "myWork.someChanged": {
    en: "{count} ({changed} changed since)",
    zh: "{count}（其中 {changed} 道之后有改动）",
  },

  "myWork.restoreTitle": { en: "Restore from a file", zh: "从文件恢复" },
  "myWork.restoreText": {
    en: "Open a file that you saved here, or drop it on this page. You are asked before anything is replaced.",
    zh: "打开你在这里保存过的文件，或者把它拖到这个页面上。替换任何内容之前都会先问你。",
  },
  "myWork.open": { en: "Restore from a file…", zh: "从文件恢复……" },
  "myWork.dropHere": {
    en: "Drop your saved work, or your teacher’s file",
    zh: "松开鼠标，就能打开你的作业或老师的文件",
  },
  "myWork.dropOneFile": {
    en: "Drop one file of saved work at a time. To read a whole class's files, use the class overview.",
    zh: "一次只能拖入一个作业文件。要查看全班的文件，请用班级概览。",
  },
  "myWork.refused": {
    en: "“{file}” was not restored, and nothing has changed.",
    zh: "没有恢复“{file}”，现有的作业没有任何变化。",
  },
  "myWork.restoreQuestion": { en: "Restore this file?", zh: "要恢复这个文件吗？" },
  "myWork.inFile": { en: "In the file, saved {time}", zh: "文件里（保存于 {time}）" },
  "myWork.here": { en: "On this computer", zh: "这台电脑上" },
  "myWork.becomesYours": {
    en: "Restoring makes it the work on this computer. To read a student's file, use the class overview.",
    zh: "恢复之后，它就成了这台电脑上的作业。如果是要查看学生的文件，请用班级概览。",
  },
  "myWork.toClass": { en: "Open in the class overview", zh: "在班级概览里打开" },
  "myWork.noName": { en: "No name", zh: "没有姓名" },
  "myWork.whose": { en: "The work on this computer is…", zh: "这台电脑上的作业……" },
  "myWork.mine": { en: "Mine: add the file's work to it", zh: "是我的：把文件里的作业加进来" },
  "myWork.notMine": { en: "Somebody else's: remove it first", zh: "是别人的：先把它删掉" },
  "myWork.namesDiffer": {
    en: "The two names differ. Adding would mix both people's work under the file's name.",
    zh: "两个姓名不一样。加进来的话，两个人的作业会混在一起，都算在文件里的姓名下。",
  },
  "myWork.replacesNothing": { en: "Nothing is replaced.", zh: "不会替换任何内容。" },
  "myWork.replaces": {
    en: "These get the file's code and inputs. The code that they have now stays under Earlier versions.",
    zh: "下面这些会换成文件里的代码和输入值。它们现在的代码会留在“历史版本”里。",
  },
  "myWork.newerHere": { en: "newer on this computer", zh: "这台电脑上的更新" },
  "myWork.removesAll": {
    en: "All the work on this computer is removed for good, unless you save it first.",
    zh: "这台电脑上的作业会被全部删除，无法找回，除非你先把它保存下来。",
  },
  "myWork.saveFirst": { en: "Save this computer's work first", zh: "先保存这台电脑上的作业" },
  "myWork.restore": { en: "Restore", zh: "恢复" },
  "myWork.removeAndRestore": { en: "Remove and restore", zh: "删除并恢复" },
  "myWork.restored": { en: "Restored from “{file}”.", zh: "已从“{file}”恢复。" },
  "myWork.restoredUnsaved": {
    en: "All of “{file}” is open, but this browser's storage is blocked or full and does not hold it all. Keep the file, and save a new one before you close the page.",
    zh: "“{file}”已经全部打开，但这个浏览器的存储空间被禁用或者已经满了，没能全部存下。请留好这个文件，关闭页面之前再存一个新的。",
  },

  "myWork.clearTitle": { en: "Leave this computer", zh: "离开这台电脑" },
  "myWork.clearText": {
    en: "On a shared computer, remove your name and work when you have saved your file.",
    zh: "如果这是公用电脑，存好文件之后，请删掉你的姓名和作业。",
  },
  "myWork.clearOpen": { en: "Clear this computer…", zh: "清空这台电脑……" },
  "myWork.clearQuestion": { en: "Clear this computer?", zh: "要清空这台电脑吗？" },
  "myWork.clearWarning": {
    en: "This removes the name, code, earlier versions, passes, mazes and settings of this course, in every open tab. Only a saved file can bring the work back.",
    zh: "这会删除这门课程的姓名、代码、历史版本、通过记录、迷宫和设置，所有打开的标签页都一样。只有保存过的文件才能把作业找回来。",
  },
  "myWork.clear": { en: "Clear everything", zh: "全部清空" },
  "myWork.cleared": {
    en: "This computer is clear for the next student. If you saved a file, take it out of the downloads folder too.",
    zh: "这台电脑已经清空，可以给下一位同学用了。如果你保存过文件，记得把它从下载文件夹里拿走。",
  },

  "file.empty": { en: "This file is empty.", zh: "这个文件是空的。" },
  "handIn.foreign": {
    en: "This is not a file saved from “My work”.",
    zh: "这不是从“我的作业”保存的文件。",
  },
  "handIn.zipped": {
    en: "This is a zip archive or a document, not a file saved from “My work”. If the work is inside, unpack it first.",
    zh: "这是压缩包或文档，不是从“我的作业”保存的文件。如果作业在里面，请先解压。",
  },
  "file.damaged": {
    en: "This file is damaged: it was cut off or changed after it was saved.",
    zh: "这个文件已损坏：保存之后它被截断或者改动过。",
  },
  "file.newer": {
    en: "This file was saved by a newer version of Turtle Maze. Open it there.",
    zh: "这个文件是用更新版本的海龟迷宫保存的，请用新版本打开。",
  },
  "handIn.otherCourse": {
    en: "This file holds work on another course.",
    zh: "这个文件里是另一门课程的作业。",
  },
  "handIn.namedCourse": {
    en: "This file holds work on another course, “{title}”.",
    zh: "这个文件里是另一门课程（“{title}”）的作业。",
  },
  "handIn.tooLarge": {
    en: "This file is larger than {most} MB, too large to be saved work.",
    zh: "这个文件超过了 {most} MB，作业文件不会这么大。",
  },
  "handIn.tooMany": {
    en: "This file holds more than {most} sketches or mazes, too many to open.",
    zh: "这个文件里的程序或迷宫超过了 {most} 个，太多了，打不开。",
  },
  "file.unreadable": {
    en: "This could not be read. It may be a folder, or a file that has been moved.",
    zh: "读不了它。它可能是文件夹，或者文件已经被移走了。",
  },
} satisfies Catalogue;
