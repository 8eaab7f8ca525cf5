return {
  faults = "피네스 실수",
  count = "피네스 실수: {count}",
  shorter = "{piece}의 최단 입력:",
  left = "왼쪽 한 번",
  right = "오른쪽 한 번",
  far_left = "왼쪽 길게",
  far_right = "오른쪽 길게",
}
