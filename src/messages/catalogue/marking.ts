import type { Catalogue } from "../text.ts";

export const markingMessages = {
  "marking.yours": { en: "Your exercises", zh: "你布置的练习" },
  "marking.sketches": { en: "Own sketches", zh: "自己的程序" },
  "marking.noOwnCopy": {
    en: "This exercise is not among your own on this computer, and a student’s copy is never used. Open your file of it under “Set an exercise”.",
    zh: "这台电脑上没有你自己的这道练习，而学生那份副本不会用来检查。请在“布置练习”里打开你的练习文件。",
  },
  "marking.ownCopyBroken": {
    en: "The solution of your own copy of this exercise does not pass at present. Mend it under “Set an exercise”.",
    zh: "你自己这道练习的参考答案目前通不过检查，请先到“布置练习”里改好。",
  },
  "marking.otherCopy": {
    en: "The student has another version of this exercise. The verdict is by yours.",
    zh: "这位学生手里是这道练习的另一个版本。检查以你的版本为准。",
  },

  "marking.facts": { en: "What the file records", zh: "文件里的记录" },
  "marking.hints": { en: "Hints opened: {count}", zh: "打开了 {count} 条提示" },
  "marking.saw.before": { en: "Saw the reference before passing", zh: "通过之前看过参考答案" },
  "marking.saw.after": { en: "Saw the reference after passing", zh: "通过之后看过参考答案" },
  "marking.likeSolution": { en: "Much like the reference", zh: "和参考答案很像" },
  "marking.likeStudent": { en: "Much like the code of {name}", zh: "和{name}的代码很像" },
  "marking.sideBySide": { en: "Show side by side", zh: "并排查看" },
  "marking.likenessNote": {
    en: "Beyond the starter, these two are built alike. That does not say why: students also work together, or follow the same example.",
    zh: "除去初始代码，这两份代码的写法很像。这并不能说明原因：学生也可能一起讨论过，或者照着同一个例子写。",
  },
  "marking.legend.hints": { en: "Hints opened", zh: "打开过提示" },
  "marking.legend.solution": { en: "Reference seen before passing", zh: "通过之前看过参考答案" },
  "marking.legend.alike": {
    en: "Much like the reference or a classmate’s",
    zh: "和参考答案或同学的很像",
  },
  "marking.legend.comment": { en: "You have commented", zh: "你写了评语" },
  "marking.step": { en: "Step through it", zh: "单步查看" },
  "marking.notKept": {
    en: "You can change the code to try something. No change is kept.",
    zh: "你可以改动代码试一试，改动不会保存。",
  },

  "marking.comment": { en: "Comment", zh: "评语" },
  "marking.commentFor": { en: "Your comment for {name}", zh: "给{name}的评语" },
  "marking.commentOn": { en: "Comment: {title}", zh: "评语：{title}" },
  "marking.mark": { en: "Mark", zh: "评分" },
  "marking.asChecked": { en: "As checked", zh: "按检查结果" },
  "marking.noMark": { en: "None", zh: "不评分" },
  "marking.marked.passed": { en: "Marked passed", zh: "评为通过" },
  "marking.marked.failed": { en: "Marked not passed", zh: "评为未通过" },
  "marking.withMark": {
    en: "{mark} (teacher’s mark; the check says: {verdict})",
    zh: "{mark}（老师评分；检查结果：{verdict}）",
  },
  "marking.legend.changed": {
    en: "The code has changed since your feedback",
    zh: "你写反馈之后，代码改过了",
  },
  "marking.overrides": { en: "{mark}. The check says:", zh: "{mark}。检查结果：" },
  "marking.namesake": {
    en: "You have written feedback for this name, on work from another browser.",
    zh: "你给这个名字写过反馈，不过那份作业来自另一个浏览器。",
  },
  "marking.sameStudent": { en: "It is the same student", zh: "是同一位学生" },
  "marking.saveOne": { en: "Save this student’s feedback", zh: "保存这位学生的反馈" },
  "marking.saveAll": { en: "Download feedback", zh: "下载反馈" },
  "marking.cannotSave": {
    en: "This browser is not saving your comments and marks. Download the feedback and the CSV before you leave.",
    zh: "这个浏览器没有保存你的评语和评分。离开之前，请先下载反馈和 CSV。",
  },
  "marking.cannotKeepFiles": {
    en: "This browser cannot keep the files. After a reload, add them again.",
    zh: "这个浏览器保存不了这些文件。重新加载页面以后，需要再添加一次。",
  },
  "marking.erase": { en: "Delete class data…", zh: "删除班级数据……" },
  "marking.eraseQuestion": {
    en: "Delete the class’s data from this computer?",
    zh: "要从这台电脑上删除班级数据吗？",
  },
  "marking.eraseWarning": {
    en: "This removes every student’s file, and all your comments and marks, from this browser. It cannot be undone. Your exercises stay, and so do files that you have downloaded.",
    zh: "这会从这个浏览器里删除所有学生的文件，以及你的全部评语和评分，而且无法撤销。你布置的练习和已经下载的文件不受影响。",
  },
  "marking.eraseNow": { en: "Delete class data", zh: "删除班级数据" },
} satisfies Catalogue;
