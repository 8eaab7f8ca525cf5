return {
  show = "全消求解 (F6)",
  searching = "搜索中…",
  found = "可行：{order}",
  none = "{count} 块以内无解",
  hold = "先暂存",
}
