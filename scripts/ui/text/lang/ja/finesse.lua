return {
  faults = "最適化ミス",
  count = "最適化ミス: {count}",
  shorter = "{piece}の最短操作:",
  left = "左を1回",
  right = "右を1回",
  far_left = "左を長押し",
  far_right = "右を長押し",
}
