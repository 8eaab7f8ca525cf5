return {
  searching = "搜索中…",
  found = "可行：{order}",
  none = "{count} 块以内无解",
  hold = "先暂存",
  other_rules = "此游戏的规则不支持全消求解。",
  other_engine = "此游戏由其他版本录制，无法使用全消求解和极简判定。从“编辑此局面”开始的游戏可以使用。",
}
