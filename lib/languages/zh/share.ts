// Chinese words for sharing a lesson, and for a link that cannot be opened.
import type { enShare } from "../en/share.js";

export const zhShare: typeof enShare = {
  title: "分享",
  introduction: "学生看到的数据、模型、符号和语言都与当前页面相同。",
  panels: "学生可见",
  model: "模型",
  editable: "学生可以修改数据",
  preview: "预览",
  aboutPreview: "你可以在预览中以学生的身份试用。在预览中所作的修改不会分享给学生。",
  fixedData: "本课的数据不可修改。",
  link: "链接",
  frame: "iframe 代码（用于 Canvas 或 Moodle）",
  frameTitle: (formula) => `回归计算器：${formula}`,
  element: "HTML 元素（用于自己的网页）",
  file: "保存为单个文件",
  aboutFile: "该文件包含本课的全部内容，可以离线使用。",
  noFile: "无法生成文件。请检查网络，并确认 sumsq.html 与本页位于服务器的同一目录下。",
  notHosted: "本页是从本地磁盘打开的，其他人无法通过链接访问。请改为分享文件。",
  longLink: (length) =>
    `此链接有 ${length} 个字符，有些编辑器和聊天软件会截断这么长的链接。建议改为分享文件。`,
  noLink: "本课内容太大，无法放入链接。请改为分享文件。",
  restart: "重新开始",
  faults: (megabytes) => ({
    damaged: "此链接被截断或已损坏，无法打开其中的内容。请复制完整链接，或向作者索取文件。",
    tooLarge: `此链接中的内容解压后超过 ${megabytes} MB，无法打开。请向作者索取文件。`,
    newer: "此链接由较新版本的 sumsq 生成，当前版本无法打开。",
  }),
  badSetting: (cause) => `无法打开本课内容：${cause}。`,
  openPlain: "直接打开计算器",
};
