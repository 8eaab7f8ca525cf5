return {
  faults = "极简失误",
  count = "极简失误：{count}",
  shorter = "{piece} 的最简操作：",
  left = "点按左",
  right = "点按右",
  far_left = "长按左",
  far_right = "长按右",
}
