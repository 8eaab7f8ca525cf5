return {
  played_by = "由 {name} 游玩",
  hints_now = "提示：{style}",
  hints_off = "关",
  hints_safe = "稳健",
  hints_attack = "进攻",
  no_hints = "其他版本录制的游戏没有提示。",
  hold = "先暂存",
  spin = "旋入",
}
