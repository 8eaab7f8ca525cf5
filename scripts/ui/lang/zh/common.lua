return {
  back = "返回",
  change = "更改",
  copied = "已复制",
  open = "打开",
  saved = "已保存到 {path}",
  select = "选择",
  type_here = "在此输入",
}
