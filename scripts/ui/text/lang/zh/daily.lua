return {
  title = "每日挑战",
  same = "{date}：所有人都玩同一局",
  best = "今日最佳：{best}",
  streak = "连续 {days} 天",
}
