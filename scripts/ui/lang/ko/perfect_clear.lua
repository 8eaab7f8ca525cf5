return {
  show = "퍼펙트 탐색 (F6)",
  searching = "탐색 중…",
  found = "가능: {order}",
  none = "{count}개 이내로는 불가능",
  hold = "먼저 홀드",
}
