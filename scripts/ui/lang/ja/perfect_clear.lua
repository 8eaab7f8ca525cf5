return {
  show = "パフェ探索 (F6)",
  searching = "探索中…",
  found = "可能: {order}",
  none = "{count}手以内では不可能です",
  hold = "まずホールド",
}
