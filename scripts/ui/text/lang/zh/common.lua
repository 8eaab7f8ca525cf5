return {
  back = "返回",
  change = "更改",
  copied = "已复制",
  open = "打开",
  saved = "已保存到 {path}",
  select = "选择",
  stopped = "已停止",
  type_here = "在此输入",
  working = "处理中…",
  working_esc = "处理中… 按 Esc 停止",
}
