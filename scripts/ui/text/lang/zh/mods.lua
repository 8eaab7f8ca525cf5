return {
  by = "作者：{author}",
  switch_off = "停用",
  switch_on = "启用",
  remove = "移除",
  restore = "恢复",
  removed = "已移除",
  ask = "要移除 {title} 吗？",
  nothing_lost = "你的记录和回放会保留。文件也会保留，可以在此界面恢复。",
  none = "还没有模组。把模组拖到此窗口，或放入 {folder} 即可安装",
}
